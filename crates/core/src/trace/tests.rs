use super::*;

const MOVE: Text = Text::new("move", "이동");
const BUMP: &Event = &Event::new("bump", Text::new("a bump", "충돌"));

/// Two turns of two steps, with a bump in the first step of each. The board counts the steps.
fn play(trace: &mut Trace) {
    let state = |steps| move || State::new(1, 1).number(MOVE, steps).board(Grid::new(1, 1, steps));
    trace.start(state(0));
    for turn in 1..=2 {
        trace.next_turn();
        if trace.awaits(BUMP) {
            trace.record(BUMP);
        }
        trace.step(MOVE, state(2 * turn - 1));
        trace.step(MOVE, state(2 * turn));
    }
}

#[test]
fn steps_frames_boards_and_events_come_from_one_record() {
    let (mut steps, mut frames) = (Vec::new(), Vec::new());
    let mut on_step = |step: Step| steps.push((step.turn, step.name.en, step.events.len()));
    let mut on_frame = |frame: Frame| frames.push(frame.scene.gauges[0].1);
    let mut trace = Trace::default()
        .with_steps(&mut on_step)
        .with_frames(Lang::English, &mut on_frame)
        .with_boards();
    play(&mut trace);

    assert_eq!(trace.boards(), [0, 2, 4].map(|steps| Grid::new(1, 1, steps)));
    assert_eq!(trace.events(), [BUMP.text]);
    assert_eq!(frames, [0, 1, 2, 3, 4]);
    assert_eq!(
        steps,
        [(0, "start", 0), (1, "move", 1), (1, "move", 0), (2, "move", 1), (2, "move", 0)]
    );
}

#[test]
fn a_silent_trace_has_nothing_worked_out() {
    let mut trace = Trace::silent();
    trace.say(|_| unreachable!("a caption was built"));
    trace.step(MOVE, || unreachable!("a state was built"));
    play(&mut trace);
    assert!(!trace.awaits(BUMP) && trace.events().is_empty());
}

#[test]
fn an_event_that_was_heard_is_not_asked_for_again() {
    let mut trace = Trace::default();
    play(&mut trace);
    assert!(!trace.awaits(BUMP));
}

#[test]
fn a_trace_that_awaits_one_event_hears_no_other_and_then_falls_silent() {
    let mut other = Trace::awaiting(&Event::new("crash", MOVE));
    play(&mut other);
    assert!(other.events().is_empty() && other.is_listening());

    let mut trace = Trace::awaiting(BUMP);
    play(&mut trace);
    assert!(trace.events() == [BUMP.text] && !trace.is_listening());
}
