//! The GPU's end of the shader lab: it compiles a student's code, tries it safely, draws it and times it.

mod explain;
mod inspect;
mod program;
mod refusal;
mod resources;
mod rewrite;
#[cfg(test)]
mod tests;

use super::{Gpu, GpuError};
use crate::shader_lab::{Compiled, Diagnostic, Inputs, Job, Reply};
use program::Program;

/// The size at which a picture is compared with the goal's.
const CHECK_SIZE: [u32; 2] = [160, 120];
/// A pixel is wrong if a channel is further than this from the goal's, and a picture if more than this part is.
const LEVEL_TOLERANCE: u8 = 6;
const WRONG_PIXELS: f64 = 0.002;
/// New code is drawn at each of these sizes in turn, for as long as a picture takes at most so many milliseconds.
const TRIAL_SIZES: [[u32; 2]; 3] = [resources::PROBE_SIZE, [48, 48], CHECK_SIZE];
const TRIAL_TIME: f64 = 300.0;
/// Frames are timed in a batch of at least this many milliseconds, which hides the wait for the answer.
const BATCH_TIME: f64 = 120.0;

/// Why a job was not done.
enum Fault {
    Code(Diagnostic),
    Device,
}

impl From<Diagnostic> for Fault {
    fn from(diagnostic: Diagnostic) -> Self {
        Self::Code(diagnostic)
    }
}

impl From<GpuError> for Fault {
    fn from(_: GpuError) -> Self {
        Self::Device
    }
}

/// Calls its second argument with the screen's next picture, of the size in the first.
pub(super) type Present<'a> = &'a dyn Fn([u32; 2], &dyn Fn(&wgpu::Texture));

pub(super) struct Runner {
    /// The screen's format. All images have it, so one pipeline serves for all.
    format: wgpu::TextureFormat,
    /// Milliseconds since some fixed time.
    clock: fn() -> f64,
    program: Option<Program>,
    goal: Option<Program>,
}

impl Runner {
    pub fn new(format: wgpu::TextureFormat, clock: fn() -> f64) -> Self {
        Self { format, clock, program: None, goal: None }
    }

    pub async fn answer(&mut self, gpu: &Gpu, job: Job, present: Present<'_>) -> Reply {
        let result = match job {
            Job::Compile { code, goal, inputs } => self.compile(gpu, &code, goal, &inputs).await,
            Job::Draw { inputs, pixels, shows_goal } => {
                if let Some(program) = self.goal.as_ref().filter(|_| shows_goal).or(self.program.as_ref()) {
                    let largest = gpu.device.limits().max_texture_dimension_2d;
                    present(pixels.map(|side| side.min(largest)), &|target| {
                        program.draw(gpu, &inputs, target)
                    });
                }
                gpu.finish().await.map(|()| Reply::Drawn).map_err(Fault::from)
            }
            Job::Measure(inputs) => self.measure(gpu, &inputs).await.map(Reply::Measured),
        };
        result.unwrap_or_else(|fault| match fault {
            Fault::Code(diagnostic) => Reply::Refused(diagnostic),
            Fault::Device => Reply::Lost,
        })
    }

    async fn compile(
        &mut self,
        gpu: &Gpu,
        code: &str,
        goal: Option<String>,
        inputs: &Inputs,
    ) -> Result<Reply, Fault> {
        let (program, remarks) = Program::new(gpu, code, self.format).await?;
        program.probe(gpu, inputs).await?;
        let (cost, is_quick) = self.try_out(gpu, &program, inputs).await?;
        if self.goal.as_ref().map(|known| &known.code) != goal.as_ref() {
            self.goal = match goal {
                Some(code) => Some(Program::new(gpu, &code, self.format).await?.0),
                None => None,
            };
        }
        let is_solved = match &self.goal {
            Some(goal) if is_quick => looks_like(gpu, &program, goal).await?,
            _ => false,
        };
        let interface = program.interface.clone();
        self.program = Some(program);
        Ok(Reply::Compiled(Compiled { interface, remarks, is_solved, cost }))
    }

    /// A high guess at the milliseconds of a million pixels, and whether the code is quick enough to be checked.
    async fn try_out(&self, gpu: &Gpu, program: &Program, inputs: &Inputs) -> Result<(f64, bool), Fault> {
        let time_of = async |size| {
            let start = (self.clock)();
            program.pixels(gpu, inputs, size).await.map(|_| (self.clock)() - start)
        };
        let mut cost = 0.0;
        for size in TRIAL_SIZES {
            let mut time = time_of(size).await?;
            // The first picture also bakes, and any may be held up by other work.
            if time > TRIAL_TIME {
                time = time_of(size).await?;
            }
            cost = time * 1e6 / f64::from(size[0] * size[1]);
            if time > TRIAL_TIME {
                return Ok((cost, size == CHECK_SIZE));
            }
        }
        Ok((cost, true))
    }

    /// The milliseconds of a million pixels of the code as it was written. The guards come off its loops only for a
    /// picture in which, with the guards on, no loop has reached its limit.
    async fn measure(&self, gpu: &Gpu, inputs: &Inputs) -> Result<f64, Fault> {
        let program = self.program.as_ref().ok_or(Fault::Device)?;
        // The controls may have moved since the code was compiled.
        let (cost, _) = self.try_out(gpu, program, inputs).await?;
        let mut unguarded = program.unguarded_pipeline(gpu).await?;
        // A GPU shades squares of 2×2, so an odd side would run pixels that the probe cannot see.
        let mut side = ((1000.0 * (BATCH_TIME / cost).sqrt()).clamp(8.0, 1000.0) as u32).next_multiple_of(2);
        let mut probed_side = 0;
        let mut frames = 1;
        let mut best = f64::INFINITY;
        // The first batch may include compiling, so it takes two long ones to be sure.
        let mut long_batches = 0;
        while long_batches < 2 {
            if unguarded.is_some() && side != probed_side {
                probed_side = side;
                if program.reaches_limit(gpu, inputs, [side; 2]).await? {
                    unguarded = None;
                }
            }
            let pipeline = unguarded.as_ref().unwrap_or(&program.pipeline);
            let target = gpu.image([side; 2], self.format)?;
            let start = (self.clock)();
            (0..frames).for_each(|_| program.draw_with(gpu, pipeline, inputs, &target));
            gpu.finish().await?;
            let time = (self.clock)() - start;
            target.destroy();
            best = best.min(time * 1e6 / f64::from(side * side * frames));
            if time >= BATCH_TIME || frames >= 1024 {
                long_batches += 1;
            } else if side < 1000 {
                side = (side * 3 / 2).next_multiple_of(2).min(1000);
            } else {
                frames *= 2;
            }
        }
        Ok(best)
    }
}

/// Whether two shaders draw the same, at the goal's own settings and at others, so that no constant passes for a uniform.
async fn looks_like(gpu: &Gpu, program: &Program, goal: &Program) -> Result<bool, Fault> {
    let fields = goal.interface.fields.iter();
    let values = fields.map(|field| (field.name.clone(), field.default.clone())).collect();
    let usual = Inputs { seconds: 1.3, values, ..Inputs::default() };
    let mut other = Inputs { seconds: 4.1, mouse: [0.45, 0.4], ..usual.clone() };
    other.values.extend([("scale".into(), vec![4.0]), ("seed".into(), vec![77.0])]);
    for inputs in [usual, other] {
        let found = program.pixels(gpu, &inputs, CHECK_SIZE).await?;
        let wanted = goal.pixels(gpu, &inputs, CHECK_SIZE).await?;
        let is_wrong = |(a, b): &(&[u8], &[u8])| (0..3).any(|k| a[k].abs_diff(b[k]) > LEVEL_TOLERANCE);
        let wrong = found.chunks(4).zip(wanted.chunks(4)).filter(is_wrong).count();
        if wrong as f64 > WRONG_PIXELS * (found.len() / 4) as f64 {
            return Ok(false);
        }
    }
    Ok(true)
}
