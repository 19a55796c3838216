/**
 * En küçük yayılan ağacın [a, b] kenarları.
 * Verilen her kenar [a, b, uzunluk] biçimindedir.
 * @param {number} count
 * @param {number[][]} edges
 */
function kruskal(count, edges) {
    // Etiketi aynı olan odalar aynı kümededir.
    const label = [];
    for (let room = 0; room < count; room++) {
        label.push(room);
    }

    // 1. Kenarları kısadan uzuna sıralayın:
    // edges.sort((e, f) => ...)

    // 2. Kenarları sırayla deneyin. Odalar ayrı
    //    kümelerdeyse kenarı ağaca ekleyin ve iki kümenin
    //    bütün odalarına aynı etiketi verin.

    // 3. Ağacı döndürün.
    return null;
}
