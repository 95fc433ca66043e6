"""Cluster validity indices that stay exact on awkward data."""

from .errors import InputError, UndefinedIndexError
from .scores import (
    adjusted_rand_score,
    calinski_harabasz_score,
    davies_bouldin_score,
    dunn_score,
    fowlkes_mallows_score,
    normalized_mutual_info_score,
    sampled_silhouette_score,
    silhouette_samples,
    silhouette_score,
    simplified_silhouette_score,
    xie_beni_score,
)

__version__ = "1.0.0"

__all__ = [
    "InputError",
    "UndefinedIndexError",
    "adjusted_rand_score",
    "calinski_harabasz_score",
    "davies_bouldin_score",
    "dunn_score",
    "fowlkes_mallows_score",
    "normalized_mutual_info_score",
    "sampled_silhouette_score",
    "silhouette_samples",
    "silhouette_score",
    "simplified_silhouette_score",
    "xie_beni_score",
]
