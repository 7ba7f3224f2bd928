//! What the game means for the ordering: who is waited for, and when ring-in opens.

use std::time::Instant;

use game::Player;
use game::quiz::{QuizAction, QuizPhase};
use game::record::Action;
use schemars::JsonSchema;
use serde::Serialize;
use timing::{Pace, SourceId, Span, Stamped, Time, Wait};

use super::clocks::source_of;
use crate::store::games::GameId;
use crate::table::pages::Visitor;
use crate::table::play::Deed;
use crate::table::{ButtonKind, PageId, Table};

/// How far ahead an opening is announced to players who watch their own screens.
const NOTICE: Span = Span::from_millis(500);

/// A ruling that takes longer than this is noticed, so the room is told that one is coming.
const NOTICEABLE: Span = Span::from_millis(100);

/// A held press that can ring in is behind no more than a few releases and locked-out presses.
const HELD_DEEDS_LOOKED_AT: usize = 64;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, JsonSchema)]
pub struct RingInView {
    /// When ring-in opens on the table's clock, until the game's view says that it has.
    pub opening_ms: Option<f64>,
    /// Someone has rung in, and slow sources are still being heard. Players are not told.
    pub deciding: bool,
    /// Players cannot see the screen, so their own pages show a clue's media.
    pub own_screens: bool,
    /// A box with the original sketch referees, so only its own buttons ring in.
    pub box_only: bool,
}

/// All that decides who is waited for, but for who sits where.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Moment {
    game: GameId,
    step: u64,
    paused: bool,
    phase: Option<QuizPhase>,
    opening: bool,
}

#[derive(Default)]
pub struct Race {
    moment: Option<Moment>,
    /// When the game came to this moment.
    since: Time,
    /// The time of an opening that the sequencer holds.
    opening: Option<Time>,
    deciding: bool,
    /// What stamped the press that last rang in, and the step that it made.
    winner: Option<(SourceId, u64)>,
}

fn is_opening(deed: &Deed) -> bool {
    matches!(deed, Deed::Act { action: Action::Quiz(QuizAction::Open), .. })
}

impl Table {
    pub(in crate::table) fn ring_in_view(&self, visitor: &Visitor) -> RingInView {
        let race = &self.ordering.race;
        RingInView {
            opening_ms: race.opening.map(Time::millis),
            deciding: race.deciding && !matches!(visitor, Visitor::Phone(_)),
            own_screens: self.fairness.settings().own_screens,
            box_only: self.sketch_referees(),
        }
    }

    /// Sends a command's deed on its way. An opening is announced at once, because the rules
    /// reach it only when every phone has vouched that it has no early press left to send.
    pub(in crate::table) fn order_command(
        &mut self,
        deed: Deed,
        page: Option<PageId>,
        stamp: Option<f64>,
        arrived: Instant,
    ) {
        let opens = is_opening(&deed) && self.ring_in_could_open();
        match page {
            _ if opens && self.fairness.settings().own_screens => {
                let at = self.ordering.time_of(arrived) + NOTICE;
                self.ordering.sequencer.timed(at, deed);
            }
            Some(page) => self.ordering.sent_by_page(page, stamp, deed, arrived),
            None => self.ordering.arrived(deed, arrived),
        }
        if opens {
            self.find_opening();
            self.follow_race();
        }
    }

    /// Keeps the pace and the waits in step with the game. It is cheap when nothing has moved.
    pub(super) fn follow_race(&mut self) {
        if self.ordering.race.opening.is_some() {
            self.find_opening();
        }
        let game = self.game();
        let moment = Moment {
            game: self.game_id(),
            step: game.step(),
            paused: game.is_paused(),
            phase: game.quiz().map(|quiz| quiz.phase()),
            opening: self.ordering.race.opening.is_some(),
        };
        let before = self.ordering.race.moment.replace(moment);
        let phases = (before.and_then(|before| before.phase), moment.phase);
        if phases == (Some(QuizPhase::Reading), Some(QuizPhase::Open)) {
            self.ordering.sequencer.race_opened();
        }
        if before != Some(moment) {
            self.ordering.race.since = self.ordering.watermark();
            self.station_pages();
        }
    }

    /// Tells the sequencer which pages matter now, and what each is allowed.
    pub(in crate::table) fn station_pages(&mut self) {
        let at_the_keys = self
            .seating
            .places()
            .filter(|(button, _)| matches!(button.kind, ButtonKind::Key | ButtonKind::Gamepad));
        let keys_race = at_the_keys.into_iter().any(|(_, place)| self.is_racing(place.player));
        let mixed = self.fingers_meet_wires();
        let stations = self.ordering.pages.all.iter().map(|(page, timed)| match &timed.visitor {
            Visitor::Screen => (*page, Wait::Never, Span::ZERO),
            Visitor::Host if keys_race => (*page, Wait::Always, Span::ZERO),
            Visitor::Host => (*page, Wait::Deadlines, Span::ZERO),
            Visitor::Phone(phone) => {
                let wait =
                    self.seating.player(phone).map_or(Wait::Never, |seat| self.wait_for(seat));
                (*page, wait, self.fairness.allowance(phone, timed.touch && mixed))
            }
        });
        let (stations, pace) = (Vec::from_iter(stations), self.pace());
        let sequencer = &mut self.ordering.sequencer;
        for (page, wait, allowance) in stations {
            sequencer.set_wait(source_of(page), wait);
            sequencer.set_allowance(source_of(page), allowance);
        }
        sequencer.set_order(self.fairness.settings().order.into());
        sequencer.set_pace(pace);
        self.station_boxes();
    }

    /// Whether a press that missed the watermark can still ring in, as of its arrival.
    pub(super) fn still_counts(&self, late: &Stamped<Deed>) -> bool {
        self.would_ring_in(&late.input) && late.at >= self.ordering.race.since
    }

    /// Another press of this very time that goes first. A tie is broken before it is written.
    pub(super) fn take_tie_winner(&mut self, deed: &Stamped<Deed>) -> Option<Stamped<Deed>> {
        let presser = |deed: &Deed| match deed {
            Deed::Press { button, .. } => self.seating.player(button),
            _ => None,
        };
        let player = presser(&deed.input).filter(|_| self.would_ring_in(&deed.input))?;
        let tied = self.ordering.held().take_while(|held| held.at == deed.at);
        let players = Vec::from_iter(tied.filter_map(|held| presser(&held.input)).chain([player]));
        let first = self.game().quiz()?.tie_winner(&players).filter(|first| *first != player)?;
        self.ordering.sequencer.take_tied(deed, |other| presser(other) == Some(first))
    }

    /// Whether this press loses to one from the same box or keyboard. It is to be asked of every
    /// deed, just before it is carried out.
    pub(in crate::table) fn shares_the_winners_clock(
        &mut self,
        deed: &Stamped<Deed>,
        late: bool,
    ) -> bool {
        let step = self.game().step();
        if !late && self.would_ring_in(&deed.input) {
            self.ordering.race.winner = deed.source.map(|source| (source, step + 1));
            return false;
        }
        deed.source.is_some_and(|source| self.ordering.race.winner == Some((source, step)))
    }

    /// Notes whether a ruling is keeping the room waiting.
    pub(super) fn watch_ruling(&mut self, now: Time) {
        let held = self.ordering.held().take(HELD_DEEDS_LOOKED_AT);
        let mut overdue = held.take_while(|held| held.at + NOTICEABLE <= now);
        let deciding = overdue.any(|held| self.would_ring_in(&held.input));
        drop(overdue);
        if std::mem::replace(&mut self.ordering.race.deciding, deciding) != deciding {
            self.pages.mark_stale();
        }
    }

    fn find_opening(&mut self) {
        let held = self.ordering.held().find(|held| is_opening(&held.input));
        let opening = held.map(|held| held.at).filter(|_| self.ring_in_could_open());
        if std::mem::replace(&mut self.ordering.race.opening, opening) != opening {
            self.pages.show_at_once();
        }
    }

    fn ring_in_could_open(&self) -> bool {
        self.game().quiz().is_some_and(|quiz| {
            quiz.phase() == QuizPhase::Reading
                && self.game().roster().present().any(|player| quiz.is_in_the_race(player))
        })
    }

    fn would_ring_in(&self, deed: &Deed) -> bool {
        let (Deed::Press { button, .. }, Some(quiz)) = (deed, self.game().quiz()) else {
            return false;
        };
        !self.game().is_paused() && self.seating.player(button).is_some_and(|p| quiz.may_ring_in(p))
    }

    fn is_racing(&self, player: Player) -> bool {
        self.game().quiz().filter(|_| !self.sketch_referees()).is_some_and(|quiz| {
            matches!(quiz.phase(), QuizPhase::Reading | QuizPhase::Open)
                && quiz.is_in_the_race(player)
        })
    }

    pub(in crate::table) fn wait_for(&self, player: Player) -> Wait {
        let game = self.game();
        let writes = game.quiz().is_some_and(|quiz| {
            matches!(quiz.phase(), QuizPhase::Writing | QuizPhase::FinalWriting)
        });
        let taps = game.tower_tap(player).is_some();
        match (self.is_racing(player), writes || taps) {
            (true, _) => Wait::Always,
            (false, true) => Wait::Deadlines,
            (false, false) => Wait::Never,
        }
    }

    fn pace(&self) -> Pace {
        let game = self.game();
        let Some(quiz) = game.quiz() else { return Pace::Idle };
        let open = !game.is_paused() && game.roster().present().any(|seat| quiz.may_ring_in(seat));
        match quiz.phase() {
            _ if open || self.ordering.race.opening.is_some() => Pace::Racing,
            QuizPhase::Open if !game.is_paused() => Pace::Racing,
            QuizPhase::Reading | QuizPhase::Open => Pace::Ready,
            _ => Pace::Idle,
        }
    }
}
