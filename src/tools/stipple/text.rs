use crate::words::words;

/// The lines of [`CODE`].
pub mod line {
    pub const WEIGH: usize = 0;
    pub const SCATTER: usize = 1;
    pub const MOVE: usize = 4;
    pub const END: usize = 5;
}

words! {
    TITLE = "Stippling", "Noktalama";
    SUMMARY = "Drop a photo, and weighted Lloyd turns it into dots, a mosaic or triangles.", "Bir fotoğraf bırakın; ağırlıklı Lloyd onu noktalara, mozaiğe ya da üçgenlere çevirsin.";
    CODE = "weight of a pixel = its darkness squared
scatter sites, more where it is dark
repeat:
  make the sites’ Voronoi cells
  move each to its cell’s weighted centroid
give each site its cell’s ink or colour",
"pikselin ağırlığı = koyuluğunun karesi
merkezleri koyu yerlere daha sık dağıt
yinele:
  merkezlerin Voronoi bölgelerini oluştur
  her birini bölgesinin kütle merkezine taşı
her merkeze bölgesinin mürekkebini ya da rengini ver";

    STILL_LIFE = "A still life", "Natürmort";
    RAMP = "A grey ramp", "Gri geçiş";
    ITERATIONS = "Iterations", "Yineleme";
    STYLE = "Style", "Biçem";
    DOTS = "Dots", "Noktalar";
    MOSAIC = "Mosaic", "Mozaik";
    SHOW_CELLS = "Show the cells", "Bölgeleri göster";
    SHOW_TOUR = "Show the pen’s path", "Kalemin yolunu göster";
    WIDTH = "Width of the SVG (mm)", "SVG’nin eni (mm)";
    ABOUT_SVG = "In millimetres, for a plotter or a cutter", "Milimetre cinsinden; çizici ya da kesici için";
    ABOUT_PNG = "The finished picture", "Bitmiş resim";

    BLANK = "The picture is all white, so it gets no dots.", "Resim bembeyaz; bu yüzden hiç nokta konmuyor.";
    PHOTO = "The picture has {0} × {1} pixels. Drop or open a photo of your own: it never leaves your device.",
        "Resim {0} × {1} piksel. Kendi fotoğrafınızı bırakın ya da açın; fotoğraf cihazınızdan hiç çıkmaz.";
    SCATTERED = "{0} {0|site is|sites are} scattered, more of them where it is darker. The tones are right already, but the spacing is not.",
        "{0} merkez, koyu yerlere daha sık gelecek biçimde dağıtılıyor. Tonlar şimdiden doğru, ama aralıklar değil.";
    MOVED = "Iteration {0}: each site moves to the centroid of its cell, in which dark pixels weigh more.",
        "{0}. yineleme: her merkez bölgesinin ağırlık merkezine taşınıyor; koyu pikseller daha ağır çekiyor.";
    DOTS_DONE = "{0} {0|dot|dots}, each with as much ink as its cell has in the photo. Drop or open a photo of your own.",
        "{0} nokta; her birinde, bölgesinin fotoğraftaki mürekkebi kadar mürekkep var. Kendi fotoğrafınızı bırakın ya da açın.";
    MOSAIC_DONE = "{0} Voronoi {0|cell|cells}, each with the median colour of its pixels.", "{0} Voronoi bölgesi; her biri piksellerinin ortanca renginde.";
    TRIANGLES_DONE = "The Delaunay triangles of {0} {0|site|sites}, each with the median colour of its pixels.", "{0} merkezin Delaunay üçgenleri; her biri piksellerinin ortanca renginde.";

    ITERATION = "Iteration", "Yineleme";
    TOUR = "The pen’s path", "Kalemin yolu";
}
