"""Every internal index straight from its definition, in exact or 60-digit arithmetic."""

from decimal import Decimal, localcontext
from fractions import Fraction


def _square(one, other):
    return sum((a - b) ** 2 for a, b in zip(one, other, strict=True))


def _decimal(value):
    return Decimal(value.numerator) / Decimal(value.denominator)


def _mean(rows, weights=None):
    weights = weights or [1] * len(rows)
    return [
        Fraction(sum(w * value for w, value in zip(weights, column, strict=True))) / sum(weights)
        for column in zip(*rows, strict=True)
    ]


def _width(own, other, alone):
    return Decimal(0) if alone or own == other == 0 else (other - own) / max(own, other)


def _fractions(matrix):
    return [[Fraction(value) for value in row] for row in matrix.tolist()]


def exact_scores(points, labels):
    """The scores by id, None where undefined, and each point's silhouette under 'widths'."""
    with localcontext(prec=60):
        rows, labels = _fractions(points), list(labels)
        members = {q: [i for i, label in enumerate(labels) if label == q] for q in set(labels)}
        centroids = {q: _mean([rows[i] for i in members[q]]) for q in members}
        n, k, centre = len(rows), len(members), _mean(rows)
        bgss = sum(len(members[q]) * _square(centroids[q], centre) for q in members)
        wgss = sum(_square(row, centroids[q]) for row, q in zip(rows, labels, strict=True))

        to_centroid = [
            {q: _decimal(_square(row, centroids[q])).sqrt() for q in members} for row in rows
        ]
        scatter = {q: sum(to_centroid[i][q] for i in members[q]) / len(members[q]) for q in members}
        gaps = {
            (q, r): _square(centroids[q], centroids[r]) for q in members for r in members if q != r
        }
        apart = all(gaps.values())
        worst = apart and [
            max((scatter[q] + scatter[r]) / _decimal(gaps[q, r]).sqrt() for r in members if r != q)
            for q in members
        ]

        decimals = [[Decimal(value) for value in row] for row in points.tolist()]
        below = [[_square(decimals[i], decimals[j]).sqrt() for j in range(i + 1)] for i in range(n)]
        widths, simplified = [], []
        for i, q in enumerate(labels):
            sums = {r: sum(below[max(i, j)][min(i, j)] for j in members[r]) for r in members}
            others, alone = [r for r in members if r != q], len(members[q]) == 1
            nearest = min(sums[r] / len(members[r]) for r in others)
            widths.append(_width(sums[q] / max(len(members[q]) - 1, 1), nearest, alone))
            simplified.append(
                _width(to_centroid[i][q], min(to_centroid[i][r] for r in others), alone)
            )
        pairs = [(below[i][j], labels[i] == labels[j]) for i in range(n) for j in range(i)]
        diameter = max(distance for distance, together in pairs if together)
        separation = min(distance for distance, together in pairs if not together)
        return {
            "calinski_harabasz": float(bgss / wgss * (n - k) / (k - 1)) if wgss else 1.0,
            "davies_bouldin": float(sum(worst) / k) if apart else None,
            "silhouette": float(sum(widths) / n),
            "simplified_silhouette": float(sum(simplified) / n),
            "dunn": float(separation / diameter) if diameter else None,
            "xie_beni": float(wgss / n / min(gaps.values())) if apart else None,
            "widths": [float(width) for width in widths],
        }


def exact_fuzzy_xie_beni(points, memberships, fuzzifier):
    rows = _fractions(points)
    weights = [[share**fuzzifier for share in column] for column in _fractions(memberships.T)]
    centres = [_mean(rows, column) for column in weights]
    total = sum(
        weight * _square(row, centre)
        for column, centre in zip(weights, centres, strict=True)
        for weight, row in zip(column, rows, strict=True)
    )
    least = min(_square(one, other) for at, one in enumerate(centres) for other in centres[:at])
    return float(total / len(rows) / least)
