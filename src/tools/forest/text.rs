use crate::words::words;

/// The lines of [`CODE`].
pub mod line {
    pub const LAYER: usize = 0;
    pub const EARLIER: usize = 2;
    pub const PLANT: usize = 4;
    pub const END: usize = 5;
}

words! {
    TITLE = "Forest", "Orman";
    SUMMARY = "Large trees first, then small ones and bushes in the room that is left.", "Önce büyük ağaçlar; sonra kalan yerlere küçük ağaçlar ve çalılar.";
    CODE = "for each layer, largest plants first:
  throw many darts; for each:
    miss if near an earlier layer’s plant
    miss if within the radius of its kind
    else plant it
every distance holds",
"büyükten küçüğe her katman için:
  birçok rastgele aday seç; her biri için:
    önceki katmanlara yakınsa reddet
    kendi türüne yarıçaptan yakınsa reddet
    değilse oraya dik
bütün uzaklıklar korunur";

    FIELD = "A field", "Tarla";
    LAKESIDE = "Round a lake", "Göl çevresi";
    LARGE_RADIUS = "Between large trees", "Büyük ağaçlar arası";
    SMALL_RADIUS = "Between small trees", "Küçük ağaçlar arası";
    SMALL_GAP = "Small tree to large", "Küçük–büyük ağaç arası";
    BUSH_RADIUS = "Between bushes", "Çalılar arası";
    BUSH_GAP = "Bush to tree", "Çalı–ağaç arası";
    COMPARE = "Compare with random places", "Rastgele yerleşimle karşılaştır";

    FIRST = "The large trees come first, while there is room for them. They will keep {0} apart.",
        "Önce, henüz yer varken büyük ağaçlar geliyor. Aralarında en az {0} birim olacak.";
    ROOM = "{0} must stay out of the red, {1} from the plants so far, and keep {2} from each other.",
        "{0} kırmızı alanın dışında, yani şimdiye kadarki bitkilerden {1} birim uzakta kalmalı; kendi aralarında da {2} birim bırakmalı.";
    BATCH = "{0}: {1} {1|dart has|darts have} landed in free places, at least {2} apart.", "{0}: {1} aday, en az {2} birim arayla boş yerlere dikildi.";
    DONE = "{0} large {0|tree|trees}, {1} small {1|one|ones} and {2} {2|bush|bushes} each have their room.", "{0} büyük ağaç, {1} küçük ağaç ve {2} çalının her birine yer var.";
    COMPARED = "The same plants in random places pile up and leave bare patches.", "Aynı bitkiler rastgele yerleşince üst üste biniyor ve çıplak yerler bırakıyor.";

    LARGE = "Large trees", "Büyük ağaçlar";
    SMALL = "Small trees", "Küçük ağaçlar";
    BUSHES = "Bushes", "Çalılar";
    RIVER = "River", "Irmak";
    ROAD = "Road", "Yol";
    TAKEN = "Too near an earlier layer", "Önceki bir katmana çok yakın";
    LAYERED = "In layers", "Katman katman";
    RANDOM = "At random", "Rastgele";
}
