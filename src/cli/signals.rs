//! What happens when the program is interrupted.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use crate::files;

/// Takes the unfinished files away, and then dies by the signal, which is what stops a shell's loop.
pub(super) fn clean_up_and_die() {
    let received = Arc::new(AtomicUsize::new(0));
    let signal = Arc::clone(&received);
    // This fails if a signal is ignored, as under nohup. An interrupt then leaves at worst a temporary file.
    let handled = ctrlc::try_set_handler(move || {
        let _no_new_files = files::abandon_unfinished();
        let _ =
            signal_hook::low_level::emulate_default_handler(signal.load(Ordering::SeqCst) as i32);
        std::process::exit(130);
    });
    // ctrlc does not say which signal came.
    #[cfg(unix)]
    if handled.is_ok() {
        use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};
        for signal in [SIGHUP, SIGINT, SIGTERM] {
            let _ =
                signal_hook::flag::register_usize(signal, Arc::clone(&received), signal as usize);
        }
    }
}
