//! What she has openly done, and the odds that follow. See `rules/bots/tally.py` and `suspicion.py`.

use crate::content::*;
use crate::state::*;

pub const SIGNS: usize = 19;
const RELATIVE: usize = 7; // the first signs compare a villager with the others
const FAVOR: i8 = 4;
const JUST: f32 = 0.2;
const LATELY: f32 = 0.65;
pub const PASSED_UP: f32 = 0.002;

pub type Odds = [f32; 9];
pub type Reader = [[f32; 3]; SIGNS];

/// For one villager, in this turn.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Doings {
    pub spent: i8,
    pub favors: i8,
    pub fed: i8,
    pub visited: i8,
    pub readied: i8,
    pub hidden: i8,
    pub sat_on: bool,
}

impl Doings {
    pub fn follow(&mut self, token: Token, change: i8) {
        match token {
            Clues => self.hidden -= change,
            Favors => {
                (self.favors, self.spent) = (self.favors + change, self.spent + FAVOR * change)
            }
            Secrets => (self.fed, self.spent) = (self.fed + change.max(0), self.spent + change),
        }
    }
}

#[derive(Clone, Copy)]
pub struct Trace {
    pub spent: i32,
    pub favors_given: f32,
    pub visited: f32,
    pub readied: f32,
    pub just_fed: f32,
    pub lately_fed: f32,
    pub just_visited: f32,
    pub lately_visited: f32,
    pub lately_readied: f32,
    pub clues_hidden: f32,
    pub neglected: f32,
}

impl Trace {
    fn after(mut self, it: Doings) -> Trace {
        self.spent += it.spent as i32;
        self.favors_given += it.favors as f32;
        self.clues_hidden += it.hidden as f32;
        for count in [&mut self.just_fed, &mut self.lately_fed] {
            *count += it.fed as f32;
        }
        for count in [&mut self.visited, &mut self.just_visited, &mut self.lately_visited] {
            *count += it.visited as f32;
        }
        for count in [&mut self.readied, &mut self.lately_readied] {
            *count += it.readied as f32;
        }
        self
    }

    fn fade(&mut self, ripe: bool) {
        self.just_fed *= JUST;
        self.just_visited *= JUST;
        for count in [
            &mut self.lately_fed,
            &mut self.lately_visited,
            &mut self.lately_readied,
            &mut self.clues_hidden,
        ] {
            *count *= LATELY;
        }
        self.neglected = self.neglected * LATELY + flag(ripe);
    }

    fn own_signs(&self, needed: f32) -> [f32; SIGNS - RELATIVE] {
        let short = needed - self.favors_given;
        [
            log1p(self.just_fed),
            log1p(self.lately_fed),
            (self.favors_given / needed).min(1.5),
            flag(short == 1.0),
            flag(short <= 0.0),
            self.just_visited,
            self.lately_visited,
            log1p(self.visited),
            self.lately_readied,
            log1p(self.readied),
            log1p(self.clues_hidden.max(0.0)),
            self.neglected,
        ]
    }
}

fn flag(holds: bool) -> f32 {
    holds as u8 as f32
}

fn log1p(count: f32) -> f32 {
    if count == 0.0 {
        0.0
    } else {
        (1.0 + count).ln()
    }
}

fn dot(signs: &[f32], weights: &[f32]) -> f32 {
    signs.iter().zip(weights).map(|(sign, weight)| sign * weight).sum()
}

/// As the turn began. A state's `doings` have the rest.
#[derive(Clone, Copy)]
pub struct Tally {
    pub traces: [Trace; 9],
    rounds: u8,
    pub could_hold: Villagers,
    pub passed_up: Villagers,
}

impl Tally {
    pub fn new(setup: &Setup) -> Tally {
        Tally { traces: setup.traces, rounds: (setup.turn - 1) / 2, could_hold: 0, passed_up: 0 }
    }

    pub fn end_turn(&mut self, state: &State) {
        for (trace, doings) in self.traces.iter_mut().zip(state.doings) {
            *trace = trace.after(doings);
        }
        if state.mover == Witch {
            self.passed_up |= self.could_hold;
            return;
        }
        self.rounds += 1;
        (0..9).for_each(|it| self.traces[it].fade(state.on(Secrets, it) >= 3));
        let favored = each(state.holding(Favors, state.setup.favors_needed));
        let able = favored.filter(|&it| state.on(Secrets, it) > 0 || !state.doings[it].sat_on);
        self.could_hold = able.map(|it| 1 << it).sum();
    }

    pub fn stage(&self, state: &State) -> [f32; 3] {
        [1.0, 2.0 / (2.0 + self.rounds as f32), state.drawn as f32 / 8.0]
    }

    fn relative_signs(&self, state: &State) -> [[f32; RELATIVE]; 9] {
        let (mut spent, mut most, mut second) = ([0; 9], 0, 0);
        for it in each(state.living) {
            spent[it] = (self.traces[it].spent + state.doings[it].spent as i32).max(0);
            (most, second) = (most.max(spent[it]), second.max(most.min(spent[it])));
        }
        let total: i32 = spent.iter().sum();
        spent.map(|it| {
            [
                log1p(it as f32),
                3.0 * it as f32 / (total + 3) as f32,
                flag(it > 0),
                flag(it == most && it > 0),
                flag(it < most && it == second && it > 0),
                log1p((most - it) as f32),
                log1p((3 * it - 2 * total).max(0) as f32),
            ]
        })
    }

    fn own_signs(&self, state: &State, villager: usize) -> [f32; SIGNS - RELATIVE] {
        self.traces[villager]
            .after(state.doings[villager])
            .own_signs(state.setup.favors_needed as f32)
    }

    pub fn signs(&self, state: &State) -> impl Iterator<Item = f32> {
        let own: [_; 9] = std::array::from_fn(|it| self.own_signs(state, it));
        self.relative_signs(state).into_iter().zip(own).flat_map(|(a, b)| a.into_iter().chain(b))
    }
}

/// Reads the tables of one turn, and works out a villager's own signs only when they change.
pub struct Reading {
    tally: Tally,
    weights: [f32; SIGNS],
    own: [(Doings, f32); 9],
}

impl Reading {
    pub fn new(tally: &Tally, state: &State, reader: &Reader) -> Reading {
        let stage = tally.stage(state);
        let weights = reader.map(|it| dot(&it, &stage));
        let own = std::array::from_fn(|it| {
            (state.doings[it], dot(&tally.own_signs(state, it), &weights[RELATIVE..]))
        });
        Reading { tally: *tally, weights, own }
    }

    pub fn odds(&mut self, state: &State) -> Odds {
        let (relative, mut odds) = (self.tally.relative_signs(state), [0.0; 9]);
        for it in each(state.living) {
            if self.own[it].0 != state.doings[it] {
                let score = dot(&self.tally.own_signs(state, it), &self.weights[RELATIVE..]);
                self.own[it] = (state.doings[it], score);
            }
            let factor = if self.tally.passed_up >> it & 1 == 1 { PASSED_UP } else { 1.0 };
            odds[it] = (self.own[it].1 + dot(&relative[it], &self.weights)).exp() * factor;
        }
        normalised(odds)
    }
}

pub fn normalised(weights: Odds) -> Odds {
    let total: f32 = weights.iter().sum();
    weights.map(|it| if total > 0.0 { it / total } else { 0.0 })
}

pub fn ruling_out(mut odds: Odds, innocent: impl Iterator<Item = usize>) -> Odds {
    innocent.filter(|&it| it != NOBODY).for_each(|it| odds[it] = 0.0);
    normalised(odds)
}
