use crate::words::words;

/// The lines of [`CODE`].
pub mod line {
    pub const TRIANGULATE: usize = 0;
    pub const CONSTRAIN: usize = 1;
    pub const REPEAT: usize = 2;
    pub const SPLIT: usize = 3;
    pub const PICK: usize = 4;
    pub const SPLIT_INSTEAD: usize = 5;
    pub const ADD: usize = 6;
    pub const END: usize = 7;
}

words! {
    TITLE = "Quality mesh", "Nitelikli ağ";
    SUMMARY = "Add vertices until no triangle is too thin or too large.", "Çok ince ya da çok büyük üçgen kalmayana dek köşe ekleyin.";
    CODE = "triangulate the points
force each segment into the mesh
while anything is left to mend:
  split each encroached segment
  take a poor triangle’s circumcentre
  if it encroaches, split that segment
  otherwise add it
the mesh is done",
"noktaları üçgenle
her doğru parçasını ağa yerleştir
onarılacak bir şey kaldıkça:
  ihlal edilen her parçayı böl
  kötü bir üçgenin çevrel merkezini al
  bir parçayı ihlal ederse parçayı böl
  etmezse merkezi ekle
ağ hazır";

    LAKE = "A lake with an island", "Adalı göl";
    CORRIDOR = "A corridor", "Koridor";
    WEDGE = "A sharp corner", "Sivri köşe";
    FIELD = "Points and a road", "Noktalar ve bir yol";
    ANGLE = "Smallest angle, in degrees", "En dar açı, derece";
    AREA = "Largest area, or 0 for any", "En büyük alan; sınırsız için 0";
    HULL = "Loose points, not a polygon", "Çokgen değil, dağınık noktalar";

    INPUT = "There are {0} {0|point|points} and {1} {1|segment|segments}. The mesh must keep them all, and have no angle under {2}.",
        "{0} nokta ve {1} doğru parçası var. Ağ hepsini korumalı ve hiçbir açısı {2} altında olmamalı.";
    DELAUNAY = "The points’ Delaunay triangulation has {0} {0|triangle|triangles}. It knows nothing of the segments, and may miss some.",
        "Noktaların Delaunay üçgenlemesinde {0} üçgen var. Parçalardan habersiz olduğu için bazılarını içermeyebilir.";
    BLOCKED = "The segment from {0} to {1} is missing. It passes through {2} triangles, which have to go.",
        "{0} ile {1} arasındaki parça eksik. İçinden geçtiği {2} üçgenin silinmesi gerekiyor.";
    CONSTRAINED = "The segment is now an edge, and the cavity on each side of it is filled anew.",
        "Parça artık bir kenar; iki yanındaki oyuklar yeniden dolduruldu.";
    REGION = "The region has {0} {0|triangle|triangles}, of which {1} {1|is|are} poor.", "Bölgede {0} üçgen var; {1} tanesi kötü.";
    THIN = "This triangle has an angle of {0}, which is under {1}. A vertex at its circumcentre, {2}, would remove it.",
        "Bu üçgenin bir açısı {0}; sınır ise {1}. Çevrel merkezine, {2}, eklenecek bir köşe onu ortadan kaldırır.";
    LARGE = "This triangle has an area of {0}, which is over {1}. A vertex at its circumcentre, {2}, would remove it.",
        "Bu üçgenin alanı {0}; sınır ise {1}. Çevrel merkezine, {2}, eklenecek bir köşe onu ortadan kaldırır.";
    ENCROACHED = "The vertex at {0} is inside the circle on the segment from {1} to {2}, so that segment must be split.",
        "{0} konumundaki köşe, {1} ile {2} arasındaki parçayı çap alan çemberin içinde; bu yüzden parça bölünmeli.";
    THREATENED = "The centre is too near the segment from {0} to {1}, or beyond it. It is dropped, and the segment is split instead.",
        "Merkez, {0} ile {1} arasındaki parçaya çok yakın ya da onun ötesinde. Merkezden vazgeçiliyor; yerine parça bölünüyor.";
    SPLIT = "The segment is split at {0}. {1} {1|triangle makes|triangles make} way for {2}.", "Parça {0} konumunda bölünüyor. {1} üçgenin yerini {2} üçgen alıyor.";
    CENTRE_ADDED = "The centre becomes a vertex. {0} {0|triangle makes|triangles make} way for {1}.", "Merkez bir köşe oluyor. {0} üçgenin yerini {1} üçgen alıyor.";
    DONE = "With {0} new {0|vertex|vertices}, the mesh has {1} {1|triangle|triangles}, and its smallest angle is {2}.",
        "{0} yeni köşeyle ağda {1} üçgen var; en dar açı {2}.";
    NOTHING_TO_MESH = "These points enclose no area, so there is nothing to mesh.", "Bu noktalar bir alan çevrelemiyor; ağ kurulacak bir yer yok.";
    SHORTFALL = "{0} {0|triangle stays|triangles stay} poor, with angles down to {1}: no vertex can mend a sharp corner of the input, or a gap as fine as rounding. One is at {2}.",
        "{0} üçgen kötü kalıyor; açılar {1} değerine kadar iniyor: girdideki sivri bir köşeyi ya da yuvarlama hatası kadar ince bir aralığı hiçbir köşe düzeltemez. Biri {2} konumunda.";
    PERHAPS_LOOSE = "If these are loose points and not a polygon, turn the setting hull on.", "Bunlar çokgen değil de dağınık noktalarsa “Çokgen değil, dağınık noktalar” ayarını (hull) açın.";
    TOO_MANY_POINTS = "The mesh would have more points than the limit of {0}. Allow a larger area or a smaller angle.",
        "Ağın nokta sayısı {0} sınırını aşar. Daha büyük bir alana ya da daha dar bir açıya izin verin.";

    VERTICES = "Vertices", "Köşe";
    HISTOGRAM = "Triangles by their smallest angle", "En dar açılarına göre üçgenler";
    GOOD = "Good triangle", "İyi üçgen";
    POOR = "Poor triangle", "Kötü üçgen";
    SEGMENT = "Segment", "Doğru parçası";
    MISSING = "Missing segment", "Eksik parça";
    GIVEN = "Given vertex", "Verilen köşe";
    ADDED = "Added vertex", "Eklenen köşe";
    IN_THE_WAY = "In the way", "Yolu kesen";
    NEXT_EDGE = "Being inserted", "Yerleştirilen";
    NEW = "New triangle", "Yeni üçgen";
    CHOSEN = "To be removed", "Kaldırılacak";
    CIRCUMCIRCLE = "Circumcircle", "Çevrel çember";
    DIAMETRAL_CIRCLE = "Circle on the segment", "Parçanın çemberi";
    TO_SPLIT = "To be split", "Bölünecek";
}
