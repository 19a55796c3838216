//! John Snow's map of the cholera in Soho. `CREDIT.md` says where it is from.

use crate::decimal;
use crate::geometry::Point;
use crate::words::words;

/// The pump that Snow suspected.
pub const BROAD_STREET: &str = "Broad St";

words! {
    CREDIT = "John Snow’s map (1855), digitised by Rusty Dodson (1992) and published by Waldo Tobler (1994); from the R package HistData.",
        "John Snow’un haritası (1855); Rusty Dodson sayısallaştırdı (1992), Waldo Tobler yayımladı (1994). Kaynak: HistData R paketi.";
    STREET = "Street", "Sokak";
    DEATH = "Death", "Ölüm";
    PUMP = "Pump", "Tulumba";
    TAKE_HANDLE = "Take the handle off", "Tulumbanın kolunu sök";
    PUT_HANDLE = "Put the handle back", "Kolu geri tak";
}

/// The rows of a table of numbers.
fn rows(table: &str) -> impl Iterator<Item = Vec<f64>> {
    table.lines().skip(1).map(|row| row.split(',').filter_map(decimal::parse).collect())
}

pub fn deaths() -> Vec<Point> {
    rows(include_str!("snow-deaths.csv")).map(|row| Point::new(row[0], row[1])).collect()
}

/// Rows that have one number in their first column are one street.
pub fn streets() -> Vec<[Point; 2]> {
    let rows: Vec<Vec<f64>> = rows(include_str!("snow-streets.csv")).collect();
    let stretches = rows.windows(2).filter(|pair| pair[0][0] == pair[1][0]);
    stretches.map(|pair| [0, 1].map(|end| Point::new(pair[end][1], pair[end][2]))).collect()
}
