use crate::words::words;

/// The lines of [`CODE`].
pub mod line {
    pub const START: usize = 0;
    pub const TEST: usize = 4;
    pub const FLIP: usize = 5;
    pub const END: usize = 7;
}

words! {
    TITLE = "Edge flips", "Kenar çevirme";
    SUMMARY = "Turn thin triangles into good ones by swapping one diagonal at a time.",
        "Köşegenleri birer birer değiştirerek ince üçgenleri düzgün üçgenlere dönüştürün.";
    CODE = "start from any triangulation
put every edge on a list
while the list has an edge:
  take it off, and find its two triangles
  if one’s circle holds the far corner:
    replace it by the other diagonal
    list the four edges round it again
every edge is legal: this is Delaunay",
"herhangi bir üçgenlemeyle başla
bütün kenarları bir listeye koy
listede kenar olduğu sürece:
  birini çıkar, iki üçgenini bul
  karşı köşe birinin çemberi içindeyse:
    kenarı öteki köşegenle değiştir
    çevredeki dört kenarı yine listele
her kenar kurala uygun: sonuç Delaunay";

    FOUR_POINTS = "Four points", "Dört nokta";
    SQUARE = "A square", "Kare";
    OWN_FLIPS = "Your flips", "Sizin çevirdikleriniz";

    START = "These triangles were made carelessly: the smallest angle is {0}. Press play, or tap an edge to flip it yourself.",
        "Bu üçgenler özensizce kurulmuş: en dar açı {0}. Oynat’a basın ya da kendiniz çevirmek için bir kenara dokunun.";
    ILLEGAL = "{2} is {3} from the centre of {1}’s circle and the radius is {4}, so {2} is inside: {0} is illegal.",
        "{2} noktasının {1} çemberinin merkezine uzaklığı {3}, yarıçap ise {4}. {2} içeride: {0} kenarı kuraldışı.";
    LEGAL = "{2} is {3} from the centre of {1}’s circle and the radius is {4}, so {2} is outside: {0} is legal.",
        "{2} noktasının {1} çemberinin merkezine uzaklığı {3}, yarıçap ise {4}. {2} dışarıda: {0} kenarı kurala uygun.";
    TIE_STAYS = "{2} is exactly on {1}’s circle, so both diagonals are legal. {0} avoids the latest point, and stays.",
        "{2} noktası tam {1} çemberinin üzerinde; iki köşegen de kurala uygun. {0} en son noktaya değmediği için kalıyor.";
    TIE_FLIPS = "{2} is exactly on {1}’s circle, so both diagonals are legal. {0} touches the latest point, so the other is chosen.",
        "{2} noktası tam {1} çemberinin üzerinde; iki köşegen de kurala uygun. {0} en son noktaya değdiği için öteki seçiliyor.";
    FLIPPED = "{0} is flipped to {1}. The smallest angle of the two triangles goes from {2} to {3}.",
        "{0} kenarı çevrilip {1} oluyor. İki üçgenin en dar açısı {2} iken {3} oluyor.";
    YOU_FLIPPED = "You flipped {0}.", "{0} kenarını çevirdiniz.";
    NOT_CONVEX = "{0} cannot be flipped: its two triangles do not form a convex shape, so the other diagonal would not lie inside them.",
        "{0} kenarı çevrilemez: iki üçgeni dışbükey bir dörtgen oluşturmuyor; öteki köşegen içlerinde kalmazdı.";
    ON_HULL = "{0} cannot be flipped: it is on the hull, and has only one triangle.",
        "{0} kenarı çevrilemez: dışbükey zarfta ve yalnızca bir üçgeni var.";
    DONE = "After {0} {0|flip|flips} every edge is legal, so the triangulation is Delaunay. Its smallest angle, {1}, is the largest possible.",
        "{0} çevirmeden sonra her kenar kurala uygun; üçgenleme artık Delaunay. En dar açısı {1}; daha genişi olamaz.";

    FLIPS = "Flips", "Çevirme";
    ANGLE_PLOT = "Smallest angle after each flip, in degrees", "Her çevirmeden sonra en dar açı, derece";
    LEGAL_EDGE = "Legal edge", "Kurala uygun kenar";
    ILLEGAL_EDGE = "Illegal edge", "Kuraldışı kenar";
    OLD_EDGE = "Old edge", "Eski kenar";
    NEW_EDGE = "New edge", "Yeni kenar";
    STUCK = "Cannot be flipped", "Çevrilemez";
    FAR_CORNER = "Far corner", "Karşı köşe";
    CENTRE = "Centre", "Çemberin merkezi";
    EMPTY_CIRCLE = "Empty circle", "Boş çember";
    FULL_CIRCLE = "Circle that holds it", "Köşeyi içeren çember";
}
