//! Getting the bytes safely to a file or a pipe.

use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;
use clap::ArgMatches;

use super::Failure;
use super::output::tell;

/// Where `--output` points: a file, or else standard output.
pub struct Destination(Option<PathBuf>);

impl Destination {
    /// Fails now, before any work is done, if the file could not be written.
    pub fn of(flags: &ArgMatches) -> Result<Self, Failure> {
        let path = flags.get_one::<PathBuf>("output").filter(|path| path.as_os_str() != "-");
        path.map_or(Ok(()), |path| check(path).map_err(|error| failure(path, error)))?;
        Ok(Self(path.cloned()))
    }

    pub fn write(&self, bytes: &[u8]) -> Result<(), Failure> {
        let Some(path) = &self.0 else {
            return match io::stdout().write_all(bytes).and_then(|()| io::stdout().flush()) {
                // A reader such as `head` has had enough.
                Err(error) if error.kind() != ErrorKind::BrokenPipe => {
                    Err(failure("standard output".as_ref(), error))
                }
                _ => Ok(()),
            };
        };
        write_whole(path, bytes).map_err(|error| failure(path, error))
    }

    /// Puts a file that the output refers to beside it. One that is there already may have been repainted, and stays.
    pub fn write_companion(&self, name: &str, bytes: &[u8]) -> Result<(), Failure> {
        match self.0.as_ref().map(|path| path.with_file_name(name)) {
            None => tell(
                "warning",
                &format_args!(
                    "this file refers to {name}, which is written only beside a file named with --output."
                ),
            ),
            Some(path) if path.exists() => {}
            Some(path) => write_whole(&path, bytes).map_err(|error| failure(&path, error))?,
        }
        Ok(())
    }
}

fn failure(path: &Path, error: io::Error) -> Failure {
    Failure::Input(format!("{}: {error}", path.display()))
}

fn check(path: &Path) -> io::Result<()> {
    let target = behind_links(path)?;
    let folder = target.parent().filter(|folder| *folder != "").unwrap_or(".".as_ref());
    match path.metadata() {
        Ok(file) if file.is_dir() => Err(io::Error::other("This is a folder. Name a file in it.")),
        Ok(file) if !file.is_file() => Ok(()),
        // Renaming a new file over it would succeed, whatever its permissions.
        Ok(file) if file.permissions().readonly() => {
            Err(io::Error::other("The file is read-only, and is not replaced."))
        }
        _ if !folder.is_dir() => {
            Err(io::Error::other(format!("The folder {} does not exist.", folder.display())))
        }
        Ok(_) => std::fs::OpenOptions::new()
            .append(true)
            .open(path)
            .and_then(|_| AtomicWriteFile::open(target)?.discard()),
        Err(_) => AtomicWriteFile::open(target)?.discard(),
    }
}

/// The file takes its name only once it is whole. On Linux it has no other before, so a killed run leaves nothing.
fn write_whole(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // A device or a pipe, such as /dev/stdout, cannot be replaced.
    if path.metadata().is_ok_and(|file| !file.is_file()) {
        return std::fs::write(path, bytes);
    }
    let mut file = AtomicWriteFile::open(behind_links(path)?)?;
    file.write_all(bytes)?;
    file.commit()
}

/// The path that a chain of symbolic links ends on, which need not exist yet.
fn behind_links(path: &Path) -> io::Result<PathBuf> {
    /// As many as Linux follows.
    const MAX_LINKS: usize = 40;
    let mut path = path.to_owned();
    for _ in 0..MAX_LINKS {
        let Ok(target) = path.read_link() else { return Ok(path) };
        path = path.parent().unwrap_or(&path).join(target);
    }
    Err(io::Error::other("The symbolic links go round in a circle."))
}
