use crate::words::words;

words! {
    TITLE = "Convex hull", "Dışbükey zarf";
    SUMMARY = "Wind a string round some points, one corner at a time.", "Noktaların çevresine köşe köşe bir ip dolayın.";
    CODE = "start at the leftmost point\ngo to the point that has all others on one side\nstop back at the start",
        "en soldaki noktadan başla\nöbür noktaların hepsini bir yanında bırakan noktaya git\nbaşa dönünce dur";
    HOUSE = "A house", "Bir ev";
    DIRECTION = "Direction", "Yön";
    COUNTER_CLOCKWISE = "Counter-clockwise", "Saat yönünün tersine";
    CLOCKWISE = "Clockwise", "Saat yönünde";
    FILL = "Fill the hull", "Zarfı doldur";
    STRING = "String", "İp";
    CORNERS = "Corners", "Köşe";
    START = "The string starts at {0}, the leftmost point.", "İp, en soldaki nokta olan {0} noktasından başlar.";
    NEXT = "All other points are on one side of the line to {0}.", "Öbür noktaların hepsi {0} noktasına giden doğrunun bir yanında.";
    DONE = "The string is back at its start, with {0} {0|corner|corners}.", "İp başa döndü; {0} köşesi var.";
}

/// The lines of `CODE`.
pub mod line {
    pub const START: usize = 0;
    pub const NEXT: usize = 1;
    pub const DONE: usize = 2;
}
