//! The words of the page. Each figure's own are in its file.

use crate::words::words;

words! {
    TITLE = "Formulas and proofs", "Formüller ve ispatlar";
    SUMMARY = "See why the tests and the algorithms work, one figure at a time.",
        "Testlerin ve algoritmaların neden işe yaradığını şekil şekil görün.";

    IN_TRIANGLE = "Point in a triangle", "Üçgen içinde nokta";
    SHOELACE = "Shoelace formula", "Ayakkabı bağı formülü";
    CENTROID = "Centroid", "Ağırlık merkezi";
    CIRCUMCENTRE = "Circumcentre", "Çevrel merkez";
    IN_CIRCLE = "In-circle determinant", "Çember determinantı";
    ANGLES = "Opposite angles", "Karşı açılar";
    GIANT = "Giant triangle", "Dev üçgen";
    INFINITY = "Corner at infinity", "Sonsuzdaki köşe";
    CAVITY = "New circles are empty", "Yeni çemberler boştur";
    HALF_EDGES = "Half-edges", "Yarım kenarlar";
    SPANNING_TREE = "Spanning tree", "Yayılan ağaç";
    RIDGE = "Ridge", "Sırt";
    PARABOLOID = "Paraboloid", "Paraboloit";
    FLIPS_END = "Why flips end", "Çevirmeler neden biter";
    CONES = "Cones", "Koniler";

    GIANT_SIZE = "Size", "Boyut";
    TURN = "Turn", "Dönüş";
    TILT = "Tilt", "Eğim";

    TOO_FAR = "These figures take coordinates of up to {0} in size.", "Bu şekiller büyüklüğü en çok {0} olan koordinatlar alır.";
    TAKES_EXACTLY = "This figure takes {0} points, and there {1|is|are} {1}. Choose an example to start again.",
        "Bu şekil {0} nokta alır; burada {1} nokta var. Yeniden başlamak için bir örnek seçin.";
    TAKES_BETWEEN = "This figure takes {0} to {1} points, and there {2|is|are} {2}. Choose an example to start again.",
        "Bu şekil {0} ile {1} arasında nokta alır; burada {2} nokta var. Yeniden başlamak için bir örnek seçin.";
}
