//! The learned value. See `rules/bots/network.py` and `value.py`.

use crate::content::{CARDS, SCALE_ENDS, UNITS};
use crate::features::*;
use crate::state::{each, those, State};
use crate::tally::Odds;

const ONE: f32 = 2048.0;

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Hidden([i16; UNITS]);

impl Hidden {
    fn add(&mut self, more: &Hidden) {
        self.0.iter_mut().zip(&more.0).for_each(|(unit, it)| *unit = unit.wrapping_add(*it));
    }

    fn subtract(&mut self, less: &Hidden) {
        self.0.iter_mut().zip(&less.0).for_each(|(unit, it)| *unit = unit.wrapping_sub(*it));
    }

    fn chance(&self) -> f32 {
        let (helping, harming) = self.0.split_at(UNITS / 2);
        let lead: i32 =
            helping.iter().zip(harming).map(|(&a, &b)| (a.max(0) - b.max(0)) as i32).sum();
        1.0 / (1.0 + (-lead as f32 / ONE).exp())
    }
}

/// What some counts last added up to. Tables that are judged in turn differ in few of them.
#[derive(Clone, Copy)]
struct Running<const N: usize> {
    counts: [u8; N],
    hidden: Hidden,
}

struct Rows {
    /// For each count a row for each of its values, and then one for each card in each place.
    all: Vec<Hidden>,
    starts: Vec<usize>,
}

pub struct Value {
    rows: Rows,
    shared: Running<SHARED>,
    /// Each villager as the witch, and then each as the rival.
    standings: [Running<STANDING>; 18],
}

impl Value {
    pub fn read(numbers: &mut impl Iterator<Item = f32>) -> Value {
        let mut starts = vec![0];
        for end in SCALE_ENDS {
            starts.push(starts[starts.len() - 1] + end as usize + 1);
        }
        let count = starts[SCALE_ENDS.len()] + CARDS.len() * PLACES;
        let all = (0..count)
            .map(|_| Hidden([(); UNITS].map(|_| (numbers.next().unwrap() * ONE).round() as i16)));
        Value {
            rows: Rows { all: all.collect(), starts },
            shared: Running::ZERO,
            standings: [Running::ZERO; 18],
        }
    }

    pub fn chance(&mut self, state: &State, odds: &Odds, witches: &Odds) -> f32 {
        let (village, rows) = (Village::new(state, odds), &self.rows);
        let mut shared = *self.shared.update(&village.shared(), 0, rows);
        for &place in card_places(state).iter() {
            shared.add(&rows.all[rows.starts[SCALE_ENDS.len()] + place as usize]);
        }
        let mut total = 0.0;
        let mut beside = (None, shared);
        for witch in each(those(|it| witches[it] > 0.0)) {
            if let Some(rival) = village.rival_of(witch).filter(|&it| Some(it) != beside.0) {
                beside = (Some(rival), shared);
                beside.1.add(self.standings[9 + rival].update(
                    &village.standing(rival),
                    SHARED + STANDING,
                    rows,
                ));
            }
            let mut hidden = if village.rival_of(witch).is_some() { beside.1 } else { shared };
            hidden.add(self.standings[witch].update(&village.standing(witch), SHARED, rows));
            total += witches[witch] * hidden.chance();
        }
        total
    }
}

impl<const N: usize> Running<N> {
    const ZERO: Self = Running { counts: [0; N], hidden: Hidden([0; UNITS]) };

    fn update(&mut self, counts: &[u8; N], first: usize, rows: &Rows) -> &Hidden {
        let mut hidden = self.hidden;
        for from in (0..N).step_by(64) {
            let pairs = counts[from..].iter().zip(&self.counts[from..]).take(64).enumerate();
            let mut changed =
                pairs.fold(0, |found, (at, (new, old))| found | ((new != old) as u64) << at);
            while changed != 0 {
                let at = from + changed.trailing_zeros() as usize;
                let row = |count: u8| {
                    &rows.all[rows.starts[first + at] + count.min(SCALE_ENDS[first + at]) as usize]
                };
                hidden.add(row(counts[at]));
                hidden.subtract(row(self.counts[at]));
                changed &= changed - 1;
            }
        }
        *self = Running { counts: *counts, hidden };
        &self.hidden
    }
}
