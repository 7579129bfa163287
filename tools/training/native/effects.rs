//! What each effect of the card language does. See `rules/core/steps/effects.py`.

use crate::content::*;
use crate::moves::{Move, On, Verb};
use crate::state::*;
use crate::steps::{Cause, Placing, Step};

const OPTIONS: [Verb; 3] = [Verb::First, Verb::Second, Verb::Third];

impl State {
    pub fn begin(&mut self, effect: &'static Effect, cause: Cause) {
        let (owner, seat) = (cause.owner, self.mover);
        let whose = |opposing: bool| if opposing { owner.other() } else { owner };
        match *effect {
            Influence(change, opposing) => self.change_influence(whose(opposing), change),
            Evidence(change, opposing) => {
                self.change_evidence(change * (whose(opposing) == Hunter) as i32)
            }
            Draw(count) => self.draw(owner, count),
            Look(count, keep) => {
                self.looking = self.take_from_deck(seat, count);
                self.steps.push(Step::Keep(keep.min(self.looking.len() as u8)));
            }
            Play(count, surcharge) => self.steps.push(Step::PlayCards(count, surcharge)),
            Put(_, _, Place::OneColour | Place::EachOfOneColour)
            | Remove(_, _, Place::OneVillager)
            | Spend(_, _, Place::OneVillager, _)
            | Evict(_)
            | Destroy(_)
            | Choose(_)
            | Target(_) => self.steps.push(Step::Pick(effect, cause)),
            Put(token, count, Place::ThisVillager) => {
                self.place_on_each(token, owner, cause.here(), count)
            }
            Put(token, count, Place::EachVillager) => {
                self.place_on_each(token, owner, EVERYONE, count)
            }
            Put(token, count, spread) => {
                let villagers = match spread {
                    Place::ThisColour => of_colour(cause.villager as usize / 3),
                    Place::Brews => 0,
                    _ => EVERYONE,
                };
                let count = if spread == Place::OnePerColour { 3 } else { count };
                let placing = Placing::of(token, count, owner, villagers);
                self.steps.push(Step::PutTokens(Placing {
                    spread,
                    on_brews: spread == Place::Brews,
                    ..placing
                }));
            }
            Remove(token, left, Place::Villagers) => {
                self.steps.push(Step::TakeTokens { token, left, from: EVERYONE, cost: false })
            }
            Remove(token, most, _) => {
                each(cause.here()).for_each(|it| self.change(owner, token, it, -(most as i8)))
            }
            Shift(token, count, place) => self.steps.push(Step::PickUp(token, count, place, cause)),
            Spend(token, left, _, then) if self.total(token) >= left => {
                self.perform(then, cause);
                self.steps.push(Step::TakeTokens { token, left, from: EVERYONE, cost: true });
            }
            DiscardOwn(count, then) if self.player(owner).hand.len() >= count as usize => {
                self.perform(then, cause);
                self.steps.push(Step::DiscardAsCost(count));
            }
            Spend(..) | DiscardOwn(..) => {}
            RandomDiscard(most) => {
                let mut hand = self.player(owner.other()).hand;
                self.chance.shuffle(&mut hand);
                hand.iter().take(most as usize).for_each(|&it| self.discard(owner.other(), it));
                self.news |= !hand.is_empty();
            }
            Bar => self.ritual_barred = true,
            When(secret @ (Measure::IsYou | Measure::IsCleared), _, then, _) => {
                let shows = match (secret, owner) {
                    (Measure::IsYou, Witch) => cause.villager as usize == self.witch_is,
                    (Measure::IsCleared, Hunter) => self.cleared().contains(&cause.villager),
                    _ => false,
                };
                self.perform(then, Cause { shows: shows && cause.here() != 0, ..cause });
                self.news = true;
            }
            When(what, least, then, otherwise) => self
                .perform(if self.measure(what, cause) >= least { then } else { otherwise }, cause),
            ForEach(what, most, then) => {
                (0..self.measure(what, cause).min(most)).for_each(|_| self.perform(then, cause))
            }
            Search(_) | Recover(_) | Peek(_) | Foresee(_) => {
                let step =
                    Step::Browse(effect, cause, if let Peek(seize) = *effect { seize } else { 1 });
                if matches!(effect, Search(_)) || !cause.shows || !self.shown(step).is_empty() {
                    self.news |= !matches!(effect, Recover(_));
                    self.steps.push(step);
                }
            }
            ExtraPawn(count) => {
                let count = count.min(2 - self.extra_pawns) * (owner == seat) as u8;
                self.pawns += count;
                self.extra_pawns += count;
            }
            Until(ref passive) => self.lasting.push((owner, passive)),
        }
    }

    fn measure(&self, what: Measure, cause: Cause) -> u8 {
        let here = |token| each(cause.here()).map(|it| self.on(token, it)).sum();
        match what {
            Measure::Clues => here(Clues),
            Measure::Secrets => here(Secrets),
            Measure::Favors => here(Favors),
            Measure::FavoredVillagers => self.holding(Favors, 1).count_ones() as u8,
            Measure::DeadVillagers => self.dead(),
            Measure::ClearedSuspects => self.drawn,
            Measure::OpposingHand => self.players[cause.owner.other() as usize].hand.len() as u8,
            Measure::Brews => self.row(Brew).len() as u8,
            Measure::Enchantments => self.row(Enchantment).len() as u8,
            Measure::Investigations => self.investigated().count_ones() as u8,
            Measure::IsYou | Measure::IsCleared => unreachable!(),
        }
    }

    pub fn list_picks(&self, effect: &Effect, moves: &mut Moves) {
        let targets = |villagers| each(villagers).map(|it| Verb::Target.at(it));
        match *effect {
            Put(..) => moves.extend((0..3).map(|it| Verb::Colour.on(On::Colour(it)))),
            Remove(token, ..) => moves.extend(targets(self.holding(token, 1))),
            Spend(token, count, ..) => moves.extend(targets(self.holding(token, count))),
            Evict(_) => {
                let opposed = |it: &Move| self.pawn_on[it.on.index()] == Some(self.mover.other());
                moves.extend(targets(self.living).filter(opposed));
            }
            Destroy(kinds) => {
                for &kind in kinds {
                    match kind {
                        Investigation => moves.extend(targets(self.investigated())),
                        row => moves
                            .extend((0..self.row(row).len()).map(|at| Verb::Target.slot(row, at))),
                    }
                }
            }
            Choose(options) => moves.extend(OPTIONS[..options.len()].iter().map(|it| it.plain())),
            _ => moves.extend(targets(self.living)),
        }
    }

    pub fn pick(&mut self, effect: &'static Effect, cause: Cause, made: Move) {
        let at = made.on.index();
        match *effect {
            Put(token, count, Place::OneColour) => self.steps.push(Step::PutTokens(Placing::of(
                token,
                count,
                cause.owner,
                of_colour(at),
            ))),
            Put(token, count, _) => self.place_on_each(token, cause.owner, of_colour(at), count),
            Remove(token, most, _) => self.change(self.mover, token, at, -(most as i8)),
            Spend(token, count, _, then) => {
                self.change(self.mover, token, at, -(count as i8));
                self.perform(then, cause.at(at));
            }
            Evict(then) => {
                self.pawn_on[at] = None;
                self.perform(then, cause.at(at));
            }
            Target(then) => self.perform(then, cause.at(at)),
            Choose(options) => {
                self.perform(options[made.verb as usize - Verb::First as usize], cause)
            }
            _ => self.discard_from_play(made.on),
        }
    }

    /// The cards that a `Browse` step shows, sorted.
    pub fn shown(&self, step: Step) -> Pile {
        let (own, other) = (self.own(), &self.players[self.mover.other() as usize]);
        let of_kinds = |pile: &Pile, kinds: &[Kind]| -> Pile {
            pile.iter()
                .copied()
                .filter(|&it| it == UNSEEN || kinds.contains(&face(it).kind))
                .collect()
        };
        let mut cards = match step {
            Step::Browse(Search(kinds), ..) => of_kinds(&own.deck, kinds),
            Step::Browse(Recover(kinds), ..) => of_kinds(&own.discard, kinds),
            Step::Browse(&Foresee(depth), cause, _) if cause.shows => {
                own.deck.iter().copied().take(depth as usize).collect()
            }
            Step::Browse(Peek(_), cause, _) if cause.shows => other.hand,
            _ => Pile::new(),
        };
        cards.sort();
        cards
    }

    pub fn browse(&mut self, effect: &'static Effect, cause: Cause, left: u8, picked: On) {
        let seat = self.mover;
        if let On::Card(card) = picked {
            match effect {
                Peek(_) => {
                    self.discard(seat.other(), card);
                    if left > 1 && !self.player(seat.other()).hand.is_empty() {
                        self.steps.push(Step::Browse(effect, cause, left - 1));
                    }
                }
                Foresee(_) => {
                    let deck = &mut self.player(seat).deck;
                    let at = deck.iter().position(|&it| it == card).unwrap();
                    deck[..=at].rotate_right(1);
                }
                _ => {
                    let player = self.player(seat);
                    if matches!(effect, Search(_)) {
                        player.deck.take(card)
                    } else {
                        player.discard.take(card)
                    }
                    self.add_to_hand(seat, &[card]);
                }
            }
        }
        if matches!(effect, Search(_)) {
            let deck = &mut self.players[seat as usize].deck;
            deck.sort();
            self.chance.shuffle(deck);
        }
    }
}
