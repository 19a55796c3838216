use crate::words::words;

/// The lines of [`CODE`].
pub mod line {
    pub const WINDING: usize = 0;
    pub const OVERLAP: usize = 1;
    pub const GAP: usize = 2;
    pub const UNUSED: usize = 3;
    pub const CIRCLE: usize = 4;
    pub const PASSED: usize = 5;
}

words! {
    TITLE = "Check a triangulation", "Üçgenleme denetimi";
    SUMMARY = "Drop anyone’s triangles, and see overlaps, gaps, wrong winding, unused points and full circles.",
        "Herhangi bir üçgenlemeyi bırakın; çakışmaları, boşlukları, ters yönleri, kullanılmayan noktaları ve dolu çemberleri görün.";
    CODE = "every triangle must turn left
no edge may have two triangles on a side
only the hull’s edges may have just one
every point must be used
across each edge, circles must be empty
then the triangles are Delaunay",
"her üçgen sola dönmeli
hiçbir kenarın bir yanında iki üçgen olmamalı
tek üçgenli kenarlar dışbükey zarfta olmalı
her nokta kullanılmalı
her kenarın iki yanında çemberler boş olmalı
o zaman üçgenleme Delaunay’dir";

    SEVERAL = "Several faults", "Birkaç kusur";
    SOUND = "No fault", "Kusursuz";
    DELAUNAY = "Circles must be empty", "Çemberler boş olmalı";
    TASK = "Task", "Ödev";
    ABOUT_TASK = "The points or the polygon that were set", "Ödevde verilen noktalar ya da çokgen";
    IS_POLYGON = "The task is a polygon", "Ödev bir çokgen";
    TASK_POINTS = "{0} {0|point|points}", "{0} nokta";
    TASK_POLYGON = "A polygon of {0} sides", "{0} kenarlı çokgen";
    EMPTY_TASK = "The task has no points.", "Ödevde hiç nokta yok.";
    BAD_POLYGON = "The task is no polygon that can be filled: its edges cross, or it has no area.", "Ödevdeki çokgen doldurulamıyor: kenarları kesişiyor ya da alanı yok.";
    FILLS_POLYGON = "No fault was found: the triangles fill the polygon that was set, and use every vertex.",
        "Kusur bulunmadı: üçgenler verilen çokgeni dolduruyor ve her köşeyi kullanıyor.";
    FAULTS = "Faults", "Kusur";
    NO_TRIANGLES = "These points have no triangles. Drop or paste JSON with “points” and “triangles”.",
        "Bu noktaların üçgeni yok. “points” ve “triangles” içeren bir JSON bırakın ya da yapıştırın.";
    FOUND = "{0} {0|fault is|faults are} marked, and each has a step. {1}", "{0} kusur işaretlendi; her birinin bir adımı var. {1}";
    DELAUNAY_INDEED = "No fault was found: the triangles cover the hull once, use every point, and every circle is empty.",
        "Kusur bulunmadı: üçgenler dışbükey zarfı bir kez örtüyor, her noktayı kullanıyor ve bütün çemberler boş.";
    SOUND_INDEED = "No fault was found: the triangles cover the hull once and use every point.", "Kusur bulunmadı: üçgenler dışbükey zarfı bir kez örtüyor ve her noktayı kullanıyor.";
}
