//! The interactive view: takes over the terminal, and gives it back whatever happens.

mod viewer;

use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Once};
use std::time::{Duration, Instant};

use crossterm::event::{self, Event, KeyEventKind};
use crossterm::terminal::{self, Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute, queue};

use crate::Replay;
use viewer::Viewer;

/// How soon a signal is noticed.
const TICK: Duration = Duration::from_millis(100);

static IS_TAKEN_OVER: AtomicBool = AtomicBool::new(false);

impl Replay {
    /// Shows the frames in the terminal until the user leaves. `out` is stdout, perhaps behind
    /// something that strips colours; `title` must be free of control characters.
    pub fn watch(&self, title: &str, out: &mut dyn Write) -> io::Result<()> {
        let mut viewer = Viewer::new(self, title);
        let screen = Screen::take_over()?;
        let mut next_frame = Instant::now();
        while !viewer.is_done() && !screen.is_signalled() {
            draw(&mut viewer, out)?;
            // Waits for something that changes the picture.
            while !screen.is_signalled() {
                let wait = if viewer.is_playing() {
                    next_frame.saturating_duration_since(Instant::now())
                } else {
                    TICK
                };
                if event::poll(wait.min(TICK))? {
                    take_events(&mut viewer)?;
                    break;
                }
                if viewer.is_playing() && Instant::now() >= next_frame {
                    next_frame = Instant::now() + viewer.advance();
                    break;
                }
            }
        }
        Ok(())
    }
}

/// Takes all that are waiting, so that a held key does not run on after it is let go.
fn take_events(viewer: &mut Viewer) -> io::Result<()> {
    while event::poll(Duration::ZERO)? {
        match event::read()? {
            Event::Key(key) if key.kind != KeyEventKind::Release => viewer.press(key),
            _ => {}
        }
    }
    Ok(())
}

/// Cursor movements go straight to stdout, where no colour filter can take them out.
fn draw(viewer: &mut Viewer, out: &mut dyn Write) -> io::Result<()> {
    let (width, height) = terminal::size()?;
    for (row, line) in (0..).zip(viewer.screen(width.into(), height.into())) {
        queue!(io::stdout(), cursor::MoveTo(0, row), Clear(ClearType::UntilNewLine))?;
        write!(out, "{line}")?;
    }
    out.flush()
}

struct Screen {
    signalled: Arc<AtomicBool>,
    handlers: Vec<signal_hook::SigId>,
}

impl Screen {
    fn take_over() -> io::Result<Self> {
        // The message of a panic is printed before anything is dropped, and would be wiped.
        static RESTORE_ON_PANIC: Once = Once::new();
        RESTORE_ON_PANIC.call_once(|| {
            let report = std::panic::take_hook();
            std::panic::set_hook(Box::new(move |panic| {
                restore();
                report(panic);
            }));
        });
        let mut screen = Self { signalled: Arc::default(), handlers: Vec::new() };
        for &signal in signal_hook::consts::TERM_SIGNALS {
            screen.handlers.push(signal_hook::flag::register(signal, screen.signalled.clone())?);
        }
        IS_TAKEN_OVER.store(true, Ordering::Relaxed);
        terminal::enable_raw_mode()?;
        execute!(io::stdout(), EnterAlternateScreen, cursor::Hide, terminal::DisableLineWrap)?;
        Ok(screen)
    }

    fn is_signalled(&self) -> bool {
        self.signalled.load(Ordering::Relaxed)
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        restore();
        for &handler in &self.handlers {
            signal_hook::low_level::unregister(handler);
        }
    }
}

/// Errors are ignored: a terminal that is gone needs no restoring.
fn restore() {
    if IS_TAKEN_OVER.swap(false, Ordering::Relaxed) {
        let _ =
            execute!(io::stdout(), terminal::EnableLineWrap, cursor::Show, LeaveAlternateScreen);
        let _ = terminal::disable_raw_mode();
    }
}
