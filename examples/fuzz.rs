//! Feeds one of the parsers mutations of good input for some seconds. It prints each input that takes over two
//! seconds, and stops at a panic or at an input that takes over two minutes.
//!
//!     cargo run --profile test --example fuzz -- csv 300

use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, Instant};

use tessellab::formats::{Dataset, ReadOptions, Wanted};
use tessellab::random::Random;
use tessellab::tools::{Outcome, TOOLS, link};
use tessellab::words::{Language, course};

const SLOW: Duration = Duration::from_secs(2);
/// A few points can ask for a mesh of millions, which is slow but is no hang.
const HUNG: Duration = Duration::from_secs(120);
const USES: [Wanted; 9] = [
    Wanted::Anything,
    Wanted::Points,
    Wanted::PointsAndBreakLines,
    Wanted::Polygon,
    Wanted::Floor,
    Wanted::PolygonOrBreakLines,
    Wanted::PointsWithColumns,
    Wanted::Heights,
    Wanted::Ground,
];
const PIECES: &str = "0 -0 1e60 1e-50 1e999 NaN 4294967295 , ; . \" ( ) [ ] { } : & = % _ * ` | # \u{feff} ğ İ \n \r \t null ]( EMPTY /> <g>";

fn samples(parser: &str) -> Vec<String> {
    let texts: &[&str] = match parser {
        "csv" => &[
            "Title\n\nad;Boylam;Enlem\nA;1.234,5;2\nB;3;4,25\r\n",
            "1 2\n(3, 4)\n# note\n",
            "a,b,c\n1,2,\"3,000.5\"\n",
            "name,height,geometry\nA,3,POINT (1 2)\nB,4,\"LINESTRING Z (0 0 1, 4 1 2)\"\nC,,POINT EMPTY\n",
        ],
        "json" => &[
            r#"{"points":[[0,0],[4,0],[0,4]],"edges":[[0,1]],"triangles":[[0,1,2]],"ring_sizes":[3],"labels":["a"],"adjacency":[]}"#,
            r#"{"type":"FeatureCollection","features":[{"properties":{"name":"a"},"geometry":{"type":"Polygon","coordinates":[[[0,0],[1,0],[0,1],[0,0]]]}},{"geometry":null}]}"#,
            r#"[{"x":1,"y":"2","name":3},{"lon":1,"lat":2}]"#,
        ],
        "shapes" => &[
            "SRID=4326;GEOMETRYCOLLECTION(POINT Z(1 2 3),MULTIPOLYGON(((0 0,4 0,0 4,0 0))))\nPOINT(1 2)",
            r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><g transform="rotate(30)"><path fill-rule="evenodd" d="M0 0C9 0 9 9 0 9zM1 1h2v2z"/><circle r="3"/></g></svg>"#,
        ],
        "course" => &["# A\nshow: n=3\nText *a* `b` [c](#/lloyd)\n- d\n| e | f |\n? g\n+ h | i\nx j | k\n"],
        _ => {
            let keys = |tool: &&tessellab::tools::Tool| {
                tool.settings
                    .iter()
                    .map(|setting| format!("{}={}&", setting.name, setting.default))
                    .collect::<String>()
            };
            let geometry =
                "pts=0,0;4,0;4,4;2,1_1,1;0,4&edges=0,2&triangles=0,1,2&labels=a;%3B&steps=1-4&step=3";
            return TOOLS
                .iter()
                .flat_map(|tool| {
                    [format!("#/{}?{}", tool.id, keys(tool)), format!("#/{}?{geometry}", tool.id)]
                })
                .collect();
        }
    };
    texts.iter().map(|&text| text.into()).collect()
}

fn parse(parser: &str, bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    match parser {
        "course" => drop(course::cards(&text, Language::English, "")),
        "link" => {
            let read = link::read(&text);
            let Some(state) = read.state else { return };
            let written = link::write(Some(&state), read.display, usize::MAX).unwrap();
            assert_eq!(link::read(&written).state.unwrap().own, state.own);
            if let Some(Ok(outcome)) =
                ((state.tool.cost)(&state) < 1_000.0).then(|| Outcome::of(&state, &mut |_| {}))
            {
                outcome.status(&state, &outcome.scene(&state, 0.5, Language::Turkish));
            }
        }
        _ => {
            drop(tessellab::formats::read(bytes));
            let options = ReadOptions::default();
            if let Ok(dataset) = Dataset::read(bytes, &options) {
                drop(USES.map(|wanted| dataset.fit(wanted, &options)));
            }
        }
    }
}

fn main() {
    let [parser, seconds] = <[String; 2]>::try_from(Vec::from_iter(std::env::args().skip(1)))
        .expect("give link, csv, json, shapes or course, and seconds");
    let (end, samples, pieces) = (
        Instant::now() + Duration::from_secs(seconds.parse().unwrap()),
        samples(&parser),
        Vec::from_iter(PIECES.split(' ')),
    );
    let ((send, inputs), (answer, answers)) = (mpsc::channel::<Vec<u8>>(), mpsc::channel());
    let name = parser.clone();
    std::thread::spawn(move || {
        for bytes in inputs {
            parse(&name, &bytes);
            answer.send(()).unwrap();
        }
    });
    let (mut random, mut count) = (Random::new(1, &parser), 0u64);
    while Instant::now() < end {
        let mut pick = |count: usize| random.below(count as u32) as usize;
        let mut bytes = samples[pick(samples.len())].clone().into_bytes();
        for _ in 0..=pick(5) {
            let start = pick(bytes.len() + 1);
            let (range, other) = (start..bytes.len().min(start + pick(4)), pick(bytes.len() + 1));
            let replacement = match pick(4) {
                0 => vec![pick(256) as u8],
                1 => bytes[other..bytes.len().min(other + pick(30))].to_vec(),
                2 => pick(12).to_string().into_bytes(),
                _ => pieces[pick(pieces.len())].into(),
            };
            bytes.splice(range, replacement);
        }
        let start = Instant::now();
        send.send(bytes.clone()).unwrap();
        if let Err(error) = answers.recv_timeout(HUNG) {
            panic!(
                "{} on {:?}",
                if error == RecvTimeoutError::Timeout { "a hang" } else { "a panic" },
                String::from_utf8_lossy(&bytes)
            );
        }
        if start.elapsed() > SLOW {
            println!("{:.0?} on {:?}", start.elapsed(), String::from_utf8_lossy(&bytes));
        }
        count += 1;
    }
    println!("{parser}: {count} inputs, no panic and no hang");
}
