"""What the page asks for. JSON goes in and JSON comes out; nothing here knows of a browser."""
