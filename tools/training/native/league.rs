//! One game between two characters, as `tools/training/league.py` describes it, and its samples.

use crate::chance::Chance;
use crate::content::*;
use crate::features::*;
use crate::moves::{Move, Verb, VERBS};
use crate::planning::{Effort, Judge, Plan};
use crate::state::*;
use crate::tally::*;
use crate::value::Value;

const MOST_TURNS: u8 = 80;
const EXPLORING: Effort = Effort { width: 1, noise: 0.2, token_noise: 0.04 };

/// The fields are those of `Character` in `league.py`, in order.
pub struct Character {
    noise: f32,
    width: usize,
    daring: f32,
    disguise: f32,
    haste: f32,
    reader: usize,
    idle: bool,
    teaches: bool,
    influence: i32,
    cards: usize,
    tokens: u8,
    evidence: i32,
    tastes: Vec<(usize, f32)>,
}

impl Character {
    pub fn read(numbers: &mut impl Iterator<Item = f32>) -> Character {
        let mut next = || numbers.next().unwrap();
        Character {
            noise: next(),
            width: next() as usize,
            daring: next(),
            disguise: next(),
            haste: next(),
            reader: next() as usize,
            idle: next() > 0.0,
            teaches: next() > 0.0,
            influence: next() as i32,
            cards: next() as usize,
            tokens: next() as u8,
            evidence: next() as i32,
            tastes: (0..VERBS).map(|verb| (verb, next())).filter(|it| it.1 != 0.0).collect(),
        }
    }

    pub fn liking(&self, state: &State) -> f32 {
        let tastes: f32 =
            self.tastes.iter().map(|&(verb, taste)| taste * state.verbs[verb] as f32).sum();
        if self.haste == 0.0 {
            tastes
        } else {
            tastes + self.haste * progress(state)
        }
    }

    /// Cards and influence that come by chance show their worth, though no player would buy them.
    fn give_head_start(&self, state: &mut State, seat: Seat, chance: &mut Chance) {
        state.change_influence(seat, self.influence);
        state.change_evidence(self.evidence);
        for &card in state.take_from_deck(seat, self.cards as u8).iter() {
            match face(card).kind {
                Investigation => state.investigations[chance.below(9)] = Some(card),
                row if row.is_row() && state.row(row).len() < SLOTS => {
                    state.row_mut(row).push(InPlay { card, ..Default::default() })
                }
                _ => state.add_to_hand(seat, &[card]),
            }
        }
        for _token in 0..self.tokens {
            state.tokens[seat.token() as usize][chance.below(9)] += 1;
        }
    }

    /// See `rules/bots/disguise.py`.
    fn cover(&self, state: &State, tally: &Tally, mut chance: Chance) -> Odds {
        let liking = [(); 9].map(|_| (0.5 * chance.share()).exp());
        let (mut others, mut cover) = ([0, 1, 2, 3, 4, 5, 6, 7, 8], [0.0; 9]);
        chance.shuffle(&mut others);
        others.sort_by_key(|&it| -tally.traces[it].spent / 3);
        let late = (state.turn as i32 / 2 - 3).max(0) as f32 / 4.0;
        let care =
            self.disguise * (1.0 - (state.drawn as f32 / 8.0).powf(1.5)) * (-late * late).exp();
        let decoys =
            others.into_iter().filter(|&it| it != state.witch_is && state.living >> it & 1 == 1);
        for it in decoys.take(2).filter(|it| (tally.passed_up | tally.could_hold) >> it & 1 == 0) {
            cover[it] = care * liking[it];
        }
        cover[state.witch_is] = liking[state.witch_is];
        normalised(cover)
    }
}

/// The mover's, by the plainest way to win: secrets on herself, or evidence and its sources.
fn progress(state: &State) -> f32 {
    if state.mover == Witch {
        return state.doings[state.witch_is].spent as f32;
    }
    let sources =
        state.tokens[Clues as usize].map(|it| [0.0, 0.15, 0.5, 1.2, 1.3][it.min(4) as usize]);
    let evidence = state.evidence + state.drawn * state.setup.evidence_cost;
    evidence as f32 + sources.iter().sum::<f32>()
}

/// A seat's weights.
pub struct Mind {
    pub readers: [Reader; READERS],
    pub value: Value,
}

/// Rows of bytes or numbers, as `tools/training/samples.py` reads them.
#[derive(Default)]
pub struct Samples {
    pub values: [Vec<u8>; 2],
    pub signs: Vec<f32>,
    pub results: Vec<u8>,
}

const GOES_ON: u8 = 2;
const ENDS_THE_TURN: u8 = 3;
const EXPLORES: u8 = 4;

impl Samples {
    /// The last byte is 0 or 1 for how the game ended, after a seat's last sample.
    fn add_table(&mut self, state: &State, odds: &Odds, witch: usize) {
        let (village, out) = (Village::new(state, odds), &mut self.values[state.mover as usize]);
        out.extend(village.shared());
        out.extend(village.standing(witch));
        out.extend(village.rival_of(witch).map_or([0; STANDING], |it| village.standing(it)));
        let places = card_places(state);
        out.extend((0..48).flat_map(|at| places.get(at).unwrap_or(&u16::MAX).to_le_bytes()));
        out.push(GOES_ON);
    }

    fn mark(&mut self, seat: Seat, what_follows: u8) {
        *self.values[seat as usize].last_mut().unwrap() = what_follows;
    }

    fn add_signs(&mut self, state: &State, tally: &Tally, teaches: bool) {
        self.signs.extend(tally.signs(state).chain(tally.stage(state)));
        let passed_up = |it: usize| PASSED_UP.ln() * (tally.passed_up >> it & 1) as f32;
        self.signs.extend((0..9).map(|it| {
            if state.living >> it & 1 == 1 {
                passed_up(it)
            } else {
                -1e4
            }
        }));
        self.signs.extend([state.witch_is as f32, state.turn as f32 - 1.0, teaches as u8 as f32]);
    }
}

fn idle_move(state: &State) -> Move {
    let way_out =
        |it: &&Move| matches!(it.verb, Verb::Gain | Verb::End | Verb::Skip | Verb::Dismiss);
    *state.choices.iter().find(way_out).unwrap_or(&state.choices[0])
}

pub fn play(
    setup: &'static Setup,
    seed: u64,
    characters: &[Character; 2],
    minds: &mut [Mind; 2],
    samples: &mut Samples,
) {
    let (mut state, mut tally, mut chance) =
        (State::deal(setup, seed), Tally::new(setup), Chance(!seed));
    for seat in [Witch, Hunter] {
        characters[seat as usize].give_head_start(&mut state, seat, &mut chance);
    }
    state.advance();
    let mut whim = (0, None); // a turn, and with how many pawns left to explore in it
    while state.winner.is_none() && state.turn <= MOST_TURNS {
        let seat = state.mover;
        let (character, Mind { readers, value }) =
            (&characters[seat as usize], &mut minds[seat as usize]);
        let (blind, cover) = (state.blind(), character.cover(&state, &tally, Chance(seed << 20)));
        if whim.0 != state.turn {
            let dares = chance.share() < character.daring;
            whim = (state.turn, dares.then(|| 1 + chance.below(3) as u8));
        }
        let is_due =
            move |state: &State| state.between_actions() && whim.1 == Some(state.pawns_left());
        let explores = is_due(&state);
        // The game searches for forced lines here, and a wider beam stands in for that.
        let ritual_looms = state.holding(Favors, setup.favors_needed) != 0;
        let effort = if explores {
            EXPLORING
        } else {
            Effort {
                width: character.width * (1 + ritual_looms as usize),
                noise: character.noise,
                token_noise: 0.0,
            }
        };
        whim.1 = whim.1.filter(|_| !explores);
        let mut judge = Judge::new(
            &blind,
            &tally,
            &readers[character.reader],
            cover,
            value,
            character,
            effort,
            &mut chance,
        );
        let idle = || vec![Plan { chance: 0.0, line: vec![idle_move(&blind)], state: blind }];
        let mut before = blind;
        state.news = false;
        'plans: for mut plan in if character.idle { idle() } else { judge.best_actions(&blind) } {
            if character.teaches && before.between_actions() {
                samples.add_table(&before, &judge.odds_at(&before), state.witch_is);
                samples.mark(seat, if explores { EXPLORES } else { GOES_ON });
            }
            before = plan.state;
            // The value has to judge tables on which a card or a suspect is still face down.
            if character.teaches
                && before.news
                && before.winner.is_none()
                && before.living == state.living
            {
                samples.add_table(&before, &judge.odds_at(&before), state.witch_is);
            }
            plan.line.extend(plan.line.is_empty().then_some(Verb::End.plain()));
            for made in plan.line {
                if made.verb == Verb::End {
                    tally.end_turn(&state);
                    if character.teaches {
                        samples.mark(seat, ENDS_THE_TURN);
                    }
                }
                state.make(made);
                if made.verb == Verb::End && seat == Witch {
                    samples.add_signs(&state, &tally, character.teaches);
                }
                if state.news || state.winner.is_some() || is_due(&state) {
                    break 'plans;
                }
            }
        }
    }
    for seat in [Witch, Hunter].into_iter().filter(|&it| characters[it as usize].teaches) {
        samples.mark(seat, (state.winner == Some(seat)) as u8);
    }
    samples.results.extend([state.winner.map_or(2, |it| it as u8), state.turn]);
}
