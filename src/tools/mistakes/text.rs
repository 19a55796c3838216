use crate::words::words;

/// The lines of [`CODE`].
pub mod line {
    pub const START: usize = 0;
    pub const BAD: usize = 2;
    pub const RIM: usize = 3;
    pub const FAN: usize = 4;
    pub const WINDING: usize = 6;
}

words! {
    TITLE = "Common mistakes", "Sık yapılan hatalar";
    SUMMARY = "Switch on the slips that most first programs have, and see the damage beside the right result.",
        "İlk programların çoğunda görülen hataları açın ve zararı doğru sonucun yanında görün.";
    CODE = "start with a vertex at infinity
for each point P:
  bad = exactly those whose circle holds P
  rim = their edges, but AB cancels BA
  join P to the rim
to clip ears instead:
  first make the ring counter-clockwise",
"sonsuzdaki bir köşeyle başla
her P noktası için:
  kötüler = çemberi P’yi tam olarak içerenler
  sınır = kenarları; ama AB ile BA birbirini götürür
  P’yi sınıra bağla
kulak kesmek içinse:
  önce halkayı saat yönünün tersine çevir";

    GIANT = "A finite giant triangle", "Sonlu bir dev üçgen";
    ROUNDED = "A rounded circle test", "Yuvarlanmış çember sınaması";
    ON_TIES = "Rounding, on one circle", "Yuvarlama; aynı çemberde";
    ON_A_LINE = "Rounding, on a straight line", "Yuvarlama; aynı doğruda";
    CLOCKWISE = "Ear clipping that trusts the winding", "Dönüş yönüne güvenen kulak kesme";
    CONTAINMENT = "A cavity found by containment", "İçermeyle bulunan oyuk";
    ORDERED = "Edges compared as ordered pairs", "Sıralı çift diye karşılaştırılan kenarlar";

    WHY_GIANT = "A giant triangle’s corner falls inside the huge circle of a flat triangle on the hull. That triangle is never made, and a gap is left.",
        "Dev üçgenin bir köşesi, dışbükey zarftaki basık bir üçgenin kocaman çemberinin içine düşüyor. O üçgen hiç kurulmuyor; geriye boşluk kalıyor.";
    WHY_ROUNDED = "On a close call, rounding says “inside” for one triangle and “outside” for the next. The cavity comes out wrong, and so does the mesh.",
        "Kıl payı durumlarda yuvarlama bir üçgen için “içeride”, yanındaki için “dışarıda” diyor. Oyuk yanlış çıkıyor, ağ da.";
    WHY_CLOCKWISE = "On a clockwise ring every turn is read backwards. The clipper cuts triangles outside the polygon, and then finds no ear.",
        "Saat yönündeki bir halkada her dönüş ters okunuyor. Program çokgenin dışından üçgenler kesiyor, sonra da kulak bulamıyor.";
    WHY_CONTAINMENT = "Only the triangle under the point is removed. Its neighbours stay though their circles hold the point, so slivers pile up.",
        "Yalnızca noktanın altındaki üçgen siliniyor. Çemberleri noktayı içerdiği hâlde komşuları kalıyor; ince üçgenler birikiyor.";
    WHY_ORDERED = "Two bad triangles list their shared edge as AB and as BA. Compared in order these differ, so both get a triangle, and those overlap.",
        "İki kötü üçgen ortak kenarlarını AB ve BA diye listeliyor. Sıralı karşılaştırınca bunlar farklı çıkıyor; ikisine de üçgen kuruluyor ve üçgenler çakışıyor.";
    NONE = "No mistake is switched on, so the textbook program is right too.", "Hiçbir hata açık değil; ders kitabındaki program da doğru sonuç veriyor.";
    LUCKY = "On these points the mistake does no harm, which is how it gets past a test.", "Bu noktalarda hata zarar vermiyor; sınamalardan da böyle kaçıyor.";
    COUNTS = "The flawed program gives {0} {0|triangle|triangles}, and the right one {1}. Can you see what is wrong?",
        "Hatalı program {0}, doğru program {1} üçgen veriyor. Neyin yanlış olduğunu görebiliyor musunuz?";

    FLAWED = "With the mistake", "Hatalı";
    RIGHT = "Right", "Doğru";
    TRIANGLES = "{0} {0|triangle|triangles}", "{0} üçgen";
}
