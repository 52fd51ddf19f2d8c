//! A folder to run gridfig in, and assertions on what it did.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use image::RgbaImage;
use serde_json::Value;

pub const GRIDFIG: &str = env!("CARGO_BIN_EXE_gridfig");

/// A temporary folder that starts with the inputs of examples/.
pub struct Sandbox(tempfile::TempDir);

pub struct Run {
    pub bytes: Vec<u8>,
    pub stdout: String,
    pub stderr: String,
}

pub fn files_in(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().map(|entry| entry.unwrap().path());
    let mut files: Vec<PathBuf> =
        entries.flat_map(|path| if path.is_dir() { files_in(&path) } else { vec![path] }).collect();
    files.sort();
    files
}

/// Each frame of a GIF as a viewer shows it.
pub fn frames(gif: &[u8]) -> Vec<RgbaImage> {
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let mut decoder = options.read_info(gif).unwrap();
    let mut screen = RgbaImage::new(decoder.width().into(), decoder.height().into());
    let mut shown = Vec::new();
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        let place = |index: usize| {
            let width = usize::from(frame.width);
            (
                u32::from(frame.left) + (index % width) as u32,
                u32::from(frame.top) + (index / width) as u32,
            )
        };
        let pixels = frame.buffer.as_chunks::<4>().0;
        for (index, pixel) in pixels.iter().enumerate().filter(|(_, pixel)| pixel[3] > 0) {
            screen[place(index)].0 = *pixel;
        }
        shown.push(screen.clone());
        if frame.dispose == gif::DisposalMethod::Background {
            (0..pixels.len()).for_each(|index| screen[place(index)].0 = [0; 4]);
        }
    }
    shown
}

impl Sandbox {
    pub fn new() -> Self {
        let sandbox = Self(tempfile::tempdir().unwrap());
        for name in
            ["funhouse.in", "funhouse.ans", "gears.in", "gears.ans", "rooms.in", "engines.in"]
        {
            fs::copy(Path::new("examples").join(name), sandbox.path(name)).unwrap();
        }
        sandbox
    }

    /// A sandbox in which a `check` command has accepted its baseline.
    #[track_caller]
    pub fn accepted(check: &str) -> Self {
        let sandbox = Self::new();
        sandbox.run(0, &format!("{check} --accept"));
        sandbox
    }

    /// Copies a folder of the repository.
    pub fn import(&self, from: &str, to: &str) {
        for file in files_in(Path::new(from)) {
            self.write(
                Path::new(to).join(file.strip_prefix(from).unwrap()),
                fs::read(&file).unwrap(),
            );
        }
    }

    pub fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: impl AsRef<Path>, contents: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(&name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
    }

    pub fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap()
    }

    pub fn text(&self, name: &str) -> String {
        String::from_utf8(self.read(name)).unwrap()
    }

    pub fn edit(&self, name: &str, old: &str, new: &str) {
        assert!(self.text(name).contains(old), "{name} has no {old:?}");
        self.write(name, self.text(name).replacen(old, new, 1));
    }

    pub fn remove(&self, name: &str) {
        fs::remove_file(self.path(name)).unwrap();
    }

    pub fn image(&self, name: &str) -> RgbaImage {
        image::open(self.path(name)).unwrap().into_rgba8()
    }

    /// The files under a folder, each with its contents and the time when it was written.
    pub fn state(&self, folder: &str) -> BTreeMap<String, (Vec<u8>, SystemTime)> {
        let describe = |file: PathBuf| {
            let name =
                file.strip_prefix(self.path(folder)).unwrap().to_string_lossy().replace('\\', "/");
            (name, (fs::read(&file).unwrap(), file.metadata().unwrap().modified().unwrap()))
        };
        files_in(&self.path(folder)).into_iter().map(describe).collect()
    }

    pub fn list(&self, folder: &str) -> Vec<String> {
        self.state(folder).into_keys().collect()
    }

    /// Runs gridfig with arguments that are split at spaces, and checks its exit status.
    #[track_caller]
    pub fn run(&self, status: i32, arguments: &str) -> Run {
        self.pipe(status, arguments, "")
    }

    #[track_caller]
    pub fn pipe(&self, status: i32, arguments: &str, stdin: impl Into<Vec<u8>>) -> Run {
        self.finish(
            status,
            assert_cmd::Command::new(GRIDFIG).args(arguments.split(' ')).write_stdin(stdin),
        )
    }

    /// Runs gridfig with arguments that are quoted as in a shell.
    #[track_caller]
    pub fn quoted(&self, status: i32, arguments: &str) -> Run {
        self.finish(
            status,
            assert_cmd::Command::new(GRIDFIG).args(shlex::split(arguments).unwrap()),
        )
    }

    /// Runs a script with gridfig on its `PATH`.
    #[cfg(unix)]
    #[track_caller]
    pub fn shell(&self, status: i32, script: &str) -> Run {
        let folder = Path::new(GRIDFIG).parent().unwrap().display();
        let path = format!("{folder}:{}", std::env::var("PATH").unwrap());
        self.finish(status, assert_cmd::Command::new("bash").args(["-c", script]).env("PATH", path))
    }

    #[track_caller]
    fn finish(&self, status: i32, command: &mut assert_cmd::Command) -> Run {
        let output = command.current_dir(self.0.path()).assert().code(status).get_output().clone();
        let [stdout, stderr] = [&output.stdout, &output.stderr]
            .map(|bytes| String::from_utf8_lossy(bytes).into_owned());
        assert!(!stderr.contains("panicked"), "{stderr}");
        Run { bytes: output.stdout, stdout, stderr }
    }
}

impl Run {
    #[track_caller]
    pub fn prints(self, text: &str) -> Self {
        assert!(self.stdout.contains(text), "stdout lacks {text:?}:\n{}", self.stdout);
        self
    }

    #[track_caller]
    pub fn says(self, text: &str) -> Self {
        assert!(self.stderr.contains(text), "stderr lacks {text:?}:\n{}", self.stderr);
        self
    }

    pub fn json(&self) -> Vec<Value> {
        self.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}
