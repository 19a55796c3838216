//! Markdown tables that can be pasted into the docs, and the words that pick their rows.

/// The columns of [`ratio`].
pub const RATIOS: &[&str] = &["Work", "Ours", "Peer", "Its time", "Ratio", "Target"];
/// The columns of [`growth`].
pub const GROWTH: &[&str] = &["Work", "Time", "At ten times the input", "Growth", "Target"];
/// The columns of [`cliff`] and [`limited`].
pub const CLIFFS: &[&str] = &["Hard input", "Time", "Limit"];

const MOST_GROWTH: f64 = 15.0;
const CLIFF_SECONDS: f64 = 2.0;

/// Whether a name contains a word of the command line. With no words, every name is wanted.
pub fn is_wanted(name: &str) -> bool {
    let words: Vec<String> = std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    words.is_empty() || words.iter().any(|word| name.contains(word.as_str()))
}

pub fn header(columns: &[&str]) {
    println!("\n| {} |\n|{}", columns.join(" | "), " --- |".repeat(columns.len()));
}

/// The mark that follows a target.
pub fn verdict(is_met: bool) -> &'static str {
    if is_met { "" } else { ", MISSED" }
}

/// A count with its thousands apart, as in 100,000.
pub fn grouped(count: usize) -> String {
    match count {
        0..1000 => count.to_string(),
        _ => format!("{},{:03}", grouped(count / 1000), count % 1000),
    }
}

fn time(seconds: f64) -> String {
    if seconds < 1e-3 {
        format!("{:.1} µs", 1e6 * seconds)
    } else if seconds < 1.0 {
        format!("{:.1} ms", 1e3 * seconds)
    } else {
        format!("{seconds:.2} s")
    }
}

/// Prints the peer's time over ours, so more than 1 is a win.
pub fn ratio(work: &str, ours: f64, (peer, theirs): (&str, f64), target: Option<f64>) {
    let ratio = theirs / ours;
    let target = target.map(|target| format!("{target}{}", verdict(ratio >= target))).unwrap_or_default();
    println!("| {work} | {} | {peer} | {} | {ratio:.2} | {target} |", time(ours), time(theirs));
}

/// Prints how many times as long ten times the input takes.
pub fn growth(work: &str, [small, large]: [f64; 2]) {
    let growth = large / small;
    let verdict = verdict(growth <= MOST_GROWTH);
    println!(
        "| {work} | {} | {} | {growth:.1}× | at most {MOST_GROWTH}×{verdict} |",
        time(small),
        time(large)
    );
}

/// Prints the time of an input on which a simpler algorithm takes quadratic time or worse.
pub fn cliff(work: &str, seconds: f64) {
    limited(work, seconds, CLIFF_SECONDS);
}

/// Prints a time that should be under a limit in seconds.
pub fn limited(work: &str, seconds: f64, limit: f64) {
    println!("| {work} | {} | {limit} s{} |", time(seconds), verdict(seconds < limit));
}
