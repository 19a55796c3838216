/**
 * Delaunay üçgenleri; her biri üç indisten oluşur.
 * @param {number[][]} points
 */
function bowyerWatson(points) {
    // Dev üçgenin köşeleri: n, n + 1 ve n + 2.
    const n = points.length;
    const vertices = [
        ...points,
        [-100000, -61000],
        [100000, -61000],
        [1000, 100000],
    ];
    // Her üçgeni saat yönünün tersine sıralı tutun.
    let triangles = [[n, n + 1, n + 2]];

    for (let i = 0; i < n; i++) {
        const p = vertices[i];

        // 1. Çemberi p'yi içeren kötü üçgenleri bulun.
        //    Hazır verilen inCircle(a, b, c, p) indis
        //    değil, nokta alır.

        // 2. Oyuğun kenarlarını bulun: bunlar yalnızca bir
        //    kötü üçgende bulunan kenarlardır.

        // 3. Kötü üçgenleri silin. Oyuğun her kenarı ile i
        //    köşesinden yeni bir üçgen kurun.
    }

    // 4. Dev üçgenin hiçbir köşesini kullanmayan üçgenleri
    //    döndürün.
    return null;
}
