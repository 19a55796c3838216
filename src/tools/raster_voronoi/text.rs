use crate::words::words;

/// The lines of [`CODE`].
pub mod line {
    pub const BRUTE: usize = 1;
    pub const CONES: usize = 4;
    pub const SEED: usize = 6;
    pub const JUMP: usize = 8;
}

words! {
    TITLE = "Voronoi in pixels", "Piksellerle Voronoi";
    SUMMARY = "Three ways for a GPU to give every pixel its nearest site: brute force, cones and jump flooding.",
        "GPU’nun her piksele en yakın merkezini vermesinin üç yolu: kaba kuvvet, koniler ve sıçramalı yayılma.";
    CODE = "brute force, for each pixel:
  measure every site; keep the nearest
cones, for each site:
  draw a cone whose depth is the distance
  the depth test keeps the nearest cone
jump flooding:
  write each site into its own pixel
  for jump = half the image, …, 2, 1:
    take the nearest site of 9 pixels",
"kaba kuvvet; her piksel için:
  bütün merkezleri ölç, en yakınını tut
koniler; her merkez için:
  derinliği uzaklık olan bir koni çiz
  derinlik sınaması en yakın koniyi tutar
sıçramalı yayılma:
  her merkezi kendi pikseline yaz
  sıçrama = resmin yarısı, …, 2, 1 için:
    9 pikselin merkezlerinden en yakınını al";

    METHOD = "Method", "Yöntem";
    BRUTE = "Brute force", "Kaba kuvvet";
    CONES = "Cones", "Koniler";
    FLOOD = "Jump flood", "Yayılma";
    SIZE = "Size in pixels", "Piksel boyutu";
    MOVING = "Let the sites move when playing", "Oynatırken merkezler hareket etsin";
    SHOW_ERRORS = "Mark wrong pixels in red", "Yanlış pikselleri kırmızıyla işaretle";
    ABOUT_PNG = "The diagram, pixel for pixel", "Diyagram; piksel piksel";

    TOO_MANY_FOR_BRUTE = "Whatever the size, brute force takes at most {0} sites. Choose cones or jump flooding, or fewer sites.",
        "Boyut ne olursa olsun kaba kuvvet en çok {0} merkez alır. Konileri ya da yayılmayı seçin veya merkez sayısını azaltın.";
    TOO_LARGE_FOR_BRUTE = "At this size brute force takes at most {0} sites. Choose cones or jump flooding, or fewer pixels.",
        "Bu boyutta kaba kuvvet en çok {0} merkez alır. Konileri ya da yayılmayı seçin veya piksel sayısını azaltın.";
    CONES_TOO_WIDE = "These sites leave so much of the box empty that their cones would cover more than the limit of {0} pixels. Choose jump flooding, or fewer pixels.",
        "Bu merkezler kutunun o kadar büyük bir kısmını boş bırakıyor ki konileri {0} piksel sınırını aşar. Yayılmayı seçin ya da piksel sayısını azaltın.";
    MEASURED = "Each of {0} pixels measures its distance to {1} {1|site|sites}, which makes {2} distances.",
        "{0} pikselin her biri {1} merkeze uzaklığını ölçüyor; toplam {2} uzaklık ediyor.";
    SOME_CONES = "{0} {0|cone is|cones are} drawn, tip first, and seen from above. Where two overlap, the depth test keeps the nearer.",
        "Tepesi bize dönük {0} koni çizildi. İkisinin çakıştığı yerde derinlik sınaması yakın olanı tutuyor.";
    ALL_CONES = "All {0} cones are drawn, and the valleys between them are the borders. Each has {1} flat sides, so a round one is slightly off.",
        "{0} koninin hepsi çizildi; aralarındaki vadiler sınırları veriyor. Her koninin {1} düz yüzü var; bu yüzden tam yuvarlak sayılmaz.";
    ALL_PYRAMIDS = "All {0} cones are drawn, and for this distance they are exact pyramids. A wrong pixel is a near tie, lost when the GPU rounds their corners.",
        "{0} koninin hepsi çizildi; bu uzaklıkta koniler tam birer piramit. Yanlış pikseller, GPU köşeleri yuvarlarken kıl payı kaybedilen yerler.";
    ONE_CONE = "The one cone is drawn. With no other to meet, it makes no border.", "Tek koni çizildi. Karşılaşacağı başka koni olmadığından sınır da yok.";
    ONE_SEEDED = "The one site is written into its own pixel. No other pixel knows of it yet.",
        "Tek merkez kendi pikseline yazılıyor. Öteki pikseller onu henüz bilmiyor.";
    SEEDED = "Each of the {0} sites is written into its own pixel. No other pixel knows of any site yet.",
        "{0} merkezin her biri kendi pikseline yazılıyor. Öteki pikseller henüz hiçbir merkezi bilmiyor.";
    JUMPED = "Pass {0}: each pixel asks the eight that lie {1} pixels away for their sites, and keeps the nearest.",
        "{0}. geçiş: her piksel, {1} piksel ötedeki sekiz piksele merkezlerini soruyor ve en yakınını tutuyor.";
    FLOODED = "After {0} passes, the last with jumps of one pixel, every pixel has a site. More sites would take no more passes.",
        "Sonuncusu birer piksel sıçrayan {0} geçişten sonra her pikselin bir merkezi var. Daha çok merkez daha çok geçiş gerektirmez.";

    PIXELS = "Pixels", "Piksel";
    DISTANCES = "Distances, at most", "Uzaklık, en çok";
    COVERED = "Pixels drawn, at most", "Çizilen piksel, en çok";
    WAITING = "Waiting", "Bekleyen";
    JUMP = "One pixel’s jumps", "Bir pikselin sıçramaları";
}
