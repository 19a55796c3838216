//! How many pixels a preview can afford, judged from how long its frames have taken.

/// While pictures follow each other, each should take about this many milliseconds.
const MOVING_TIME: f64 = 50.0;
/// A picture that stays may take this long. Windows resets a GPU that is busy for two seconds.
const STILL_TIME: f64 = 1000.0;
/// Pictures follow each other if no more than this lies between them.
pub(super) const PAUSE: f64 = 250.0;
/// The speed that is assumed until one is measured, in cells visited in a millisecond. A software adapter has it.
const FIRST_SPEED: f64 = 2e5;
/// Every picture may visit this many cells, because a frame's fixed costs make a small one seem slow.
const LEAST_WORK: f64 = 2e7;

pub(super) struct Pace {
    /// The speeds of the last few frames, the latest last. The best counts, as some frames also compile a shader.
    speeds: [f64; 4],
    last_end: f64,
}

impl Default for Pace {
    fn default() -> Self {
        Self { speeds: [FIRST_SPEED; 4], last_end: f64::NEG_INFINITY }
    }
}

impl Pace {
    /// How many cells a picture that starts now may visit.
    pub fn budget(&self, now: f64) -> f64 {
        let time = if now - self.last_end < PAUSE { MOVING_TIME } else { STILL_TIME };
        (time * self.speeds.into_iter().fold(0.0, f64::max)).max(LEAST_WORK)
    }

    /// Called when a still is begun that nobody waits for. A picture that is asked for meanwhile should be quick.
    #[cfg(feature = "web-gpu")]
    pub fn begin_sharpening(&mut self) {
        self.last_end = f64::INFINITY;
    }

    pub fn record(&mut self, work: f64, [start, end]: [f64; 2]) {
        self.speeds.rotate_left(1);
        self.speeds[3] = work / (end - start).max(1.0);
        self.last_end = end;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// How long each of some frames takes, on a device of some speed, with a pause before each.
    fn frame_times(speed: f64, pause: f64, count: usize) -> Vec<f64> {
        let mut pace = Pace::default();
        let mut now = 0.0;
        let frame = |_| {
            let work = pace.budget(now);
            let time = work / speed;
            pace.record(work, [now, now + time]);
            now += time + pause;
            time
        };
        (0..count).map(frame).collect()
    }

    #[test]
    fn frames_settle_on_their_time_whatever_the_device() {
        for speed in [5e5, 1e7, 1e9] {
            assert!((frame_times(speed, 16.0, 6)[5] / MOVING_TIME - 1.0).abs() < 0.01, "{speed}");
            assert!((frame_times(speed, 999.0, 6)[5] / STILL_TIME - 1.0).abs() < 0.01, "{speed}");
        }
        assert_eq!(frame_times(5e4, 999.0, 6)[5], STILL_TIME);
    }
}
