//! What happens when the program is interrupted.

use signal_hook::consts::SIGINT;

use crate::host::abandon_unfinished;

/// Takes the unfinished files away at a signal. One that is ignored, as Ctrl-C is in a script's
/// background job and a hang-up under nohup, stays so, and the others are still handled.
pub(super) fn clean_up_on_signal() {
    // This fails only if Ctrl-C is ignored.
    let _ = ctrlc::try_set_handler(|| die_by(SIGINT));
    #[cfg(unix)]
    await_termination();
}

/// Dying by the signal itself is what stops a shell's loop.
fn die_by(signal: i32) {
    let _no_new_files = abandon_unfinished();
    let _ = signal_hook::low_level::emulate_default_handler(signal);
    std::process::exit(128 + signal);
}

#[cfg(unix)]
fn await_termination() {
    use signal_hook::consts::{SIGHUP, SIGTERM};
    // Where the system does not tell, a hang-up is left alone for the sake of nohup.
    let ignored = ignored_signals().unwrap_or(bit_of(SIGHUP));
    let mut handled = vec![SIGHUP, SIGTERM];
    handled.retain(|&signal| ignored & bit_of(signal) == 0);
    // The thread takes the signals itself, so that they stay as they are if it cannot be had.
    let (ready, waiting) = std::sync::mpsc::channel::<()>();
    let _ = std::thread::Builder::new().spawn(move || {
        let Ok(mut signals) = signal_hook::iterator::Signals::new(handled) else { return };
        drop(ready);
        signals.forever().for_each(die_by);
    });
    let _ = waiting.recv();
}

#[cfg(unix)]
fn bit_of(signal: i32) -> u64 {
    1 << (signal - 1)
}

/// The bits of the signals that this process ignores. Only Linux tells.
#[cfg(unix)]
fn ignored_signals() -> Option<u64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:"))?;
    u64::from_str_radix(mask.trim(), 16).ok()
}
