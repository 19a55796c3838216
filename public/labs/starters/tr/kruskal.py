# En küçük yayılan ağacın (a, b) kenarları.
# Verilen her kenar (a, b, uzunluk) biçimindedir.
def kruskal(
    count: int,
    edges: list[tuple[int, int, float]],
) -> list[tuple[int, int]] | None:
    # Etiketi aynı olan odalar aynı kümededir.
    label = list(range(count))

    # 1. Kenarları kısadan uzuna sıralayın:
    # sorted(edges, key=lambda edge: ...)

    # 2. Kenarları sırayla deneyin. Odalar ayrı kümelerdeyse
    #    kenarı ağaca ekleyin ve iki kümenin bütün odalarına
    #    aynı etiketi verin.

    # 3. Ağacı döndürün.
    return None
