/**
 * Üçgenlerden yalnızca birinde bulunan kenarlar.
 * Her üçgen, saat yönünün tersine sıralı üç indistir.
 * @param {number[][]} triangles
 */
function rim(triangles) {
    // 1. Her üçgenin üç kenarını listeleyin. Her kenar bir
    //    indis çifti olsun: [a, b].

    // 2. İki üçgenin paylaştığı kenarları eleyin.

    // 3. Kalanları, yönlerini değiştirmeden döndürün.

    return null;
}
