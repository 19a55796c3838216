# Zindanda hangi odaların koridorla bağlanacağını seçer. Her oda
# merkeziyle, her kenar iki odanın indisiyle verilir.

from itertools import combinations
from math import atan2, dist, floor, pi
from random import sample

Point = tuple[float, float]
Edge = tuple[int, int]


# A ile B’den boş bir çember geçiyorsa AB bir Delaunay kenarıdır.
# Bunun için soldaki ve sağdaki odaların AB’yi gördüğü en geniş iki
# açının toplamı 180°’den küçük olmalıdır.
def is_delaunay_edge(
    centres: list[Point], a: Point, b: Point
) -> bool:
    (ax, ay), (bx, by) = a, b
    left = right = 0.0
    for x, y in centres:
        if (x, y) in ((ax, ay), (bx, by)):
            continue
        cross = (ax - x) * (by - y) - (ay - y) * (bx - x)
        dot = (ax - x) * (bx - x) + (ay - y) * (by - y)
        angle = atan2(cross, dot)
        left = max(left, angle)
        right = max(right, -angle)
    return left + right < pi


# 2. Odaların merkezlerini üçgenle. Her çifti denemek O(n³) zaman
# alır; birkaç düzine oda için bu yeterlidir.
def delaunay_edges(centres: list[Point]) -> list[Edge]:
    edges = []
    for a, b in combinations(range(len(centres)), 2):
        if is_delaunay_edge(centres, centres[a], centres[b]):
            edges.append((a, b))
    return edges


# Birleştir-bul: ebeveynler izlenince, birbirine bağlanmış odaların
# kümesini temsil eden tek odaya varılır.
def set_of(parent: list[int], room: int) -> int:
    while parent[room] != room:
        # Bir ebeveyni atlamak sonraki aramayı kısaltır.
        parent[room] = parent[parent[room]]
        room = parent[room]
    return room


# Kruskal algoritması, odaları bağlayan en küçük yayılan ağacı bulur.
# Başta her oda kendi kümesinde tek başınadır.
def spanning_tree(centres: list[Point]) -> list[Edge]:
    parent = list(range(len(centres)))
    tree = []

    def length(edge: Edge) -> float:
        return dist(centres[edge[0]], centres[edge[1]])

    # 3. En kısadan başlayarak her kenara bak.
    for a, b in sorted(delaunay_edges(centres), key=length):
        # 4. Odaları aynı kümedeyse atla; zaten bağlı oldukları için
        # bu kenar bir döngü kapatırdı.
        if set_of(parent, a) == set_of(parent, b):
            continue

        # 5. Değilse kenarı al ve iki kümeyi birleştir.
        tree.append((a, b))
        parent[set_of(parent, a)] = set_of(parent, b)

    return tree


# 6. Öteki kenarların bir bölümünü (oran 0 ile 1 arası) rastgele geri
# ekle. Oluşan döngüler oyuncuya yol seçeneği sunar.
def loops(centres: list[Point], share: float) -> list[Edge]:
    tree = spanning_tree(centres)
    spare = [e for e in delaunay_edges(centres) if e not in tree]
    return sample(spare, floor(share * len(spare) + 0.5))


if __name__ == "__main__":
    rooms: list[Point] = [(0, 0), (3, 0), (3, 4), (9, 4)]
    print(spanning_tree(rooms))
    print(loops(rooms, 0.5))
