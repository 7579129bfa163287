//! The pending steps, and what each one asks. See `rules/core/steps/`.

use crate::content::*;
use crate::moves::{Move, On, Verb, SKIP};
use crate::state::*;

#[derive(Clone, Copy)]
pub struct Cause {
    pub owner: Seat,
    pub villager: u8,
    /// False under a secret condition that does not hold.
    pub shows: bool,
}

impl Cause {
    pub fn of(owner: Seat) -> Cause {
        Cause { owner, villager: NOBODY as u8, shows: true }
    }

    pub fn at(self, villager: usize) -> Cause {
        Cause { villager: villager as u8, shows: true, ..self }
    }

    pub fn here(self) -> Villagers {
        1 << self.villager & EVERYONE
    }
}

#[derive(Clone, Copy)]
pub struct Placing {
    pub token: Token,
    pub left: u8,
    pub owner: Seat,
    pub villagers: Villagers,
    pub spread: Place,
    pub on_brews: bool,
    pub of_a_visit: bool,
    pub reclaimed: bool,
}

/// A bare number is how many times it is still to be asked, unless it names a villager or a slot.
#[derive(Clone, Copy)]
pub enum Step {
    Action,
    HandLimit,
    Upkeep,
    PayAlly(u8),
    FamiliarActs(u8),
    Perform(&'static Effect, Cause),
    OfferInvestigation(u8),
    GatherEvidence(u8),
    Convert {
        at: u8,
        left: u8,
    },
    UseSkill {
        at: u8,
        again: bool,
    },
    RaidChoice(u8),
    PutTokens(Placing),
    /// `left` more on the first of the villagers, and then `count` on each of the others.
    PlaceOnEach {
        token: Token,
        owner: Seat,
        villagers: Villagers,
        count: u8,
        left: u8,
    },
    TakeTokens {
        token: Token,
        left: u8,
        from: Villagers,
        cost: bool,
    },
    PickUp(Token, u8, Place, Cause),
    SetDown(Token, Villagers),
    /// The effect's one question: a colour, a target or an option.
    Pick(&'static Effect, Cause),
    Browse(&'static Effect, Cause, u8),
    Keep(u8),
    DiscardAsCost(u8),
    DiscardUsed(Card),
    PlayCards(u8, i8),
    Replace(Card, i8),
    Attach(Card),
}

pub fn distinct(verb: Verb, cards: &[Card], moves: &mut Moves) {
    let firsts = (0..cards.len()).filter(|&at| at == 0 || cards[at - 1] != cards[at]);
    moves.extend(firsts.map(|at| verb.on(On::Card(cards[at]))));
}

impl State {
    pub fn make(&mut self, made: Move) {
        self.verbs[made.verb as usize] = self.verbs[made.verb as usize].saturating_add(1);
        if let (Verb::Consume, On::Slot(row, place)) = (made.verb, made.on) {
            let card = self.row_mut(row).remove(place as usize).card;
            self.trigger(Occasion::Consume, NOBODY);
            self.use_up(card, face(card).effect);
        } else {
            let step = self.steps.pop();
            if made == SKIP {
                self.pass_over(step, true)
            } else {
                self.answer(step, made)
            }
        }
        self.advance();
    }

    pub fn advance(&mut self) {
        let mut moves = Moves::new();
        while let Some(&step) = self.steps.last() {
            self.list(step, &mut moves);
            if moves.is_empty() {
                self.steps.pop();
                self.pass_over(step, false);
                continue;
            }
            if self.mover == Witch && step.allows_brews() {
                let brews = self.row(Brew).iter().enumerate();
                let charged = brews.filter(|(_, it)| it.secrets == face(it.card).charge);
                moves.extend(charged.map(|(place, _)| Verb::Consume.slot(Brew, place)));
            }
            if step.is_optional() {
                moves.push(SKIP);
            }
            self.choices = moves;
            return;
        }
    }

    fn list(&self, step: Step, moves: &mut Moves) {
        let mut offer = |verb: Verb, villagers| moves.extend(each(villagers).map(|it| verb.at(it)));
        match step {
            Step::Action => self.list_actions(moves),
            Step::HandLimit if self.own().hand.len() <= 7 => {}
            Step::HandLimit | Step::DiscardAsCost(_) => {
                distinct(Verb::Discard, &self.own().hand, moves)
            }
            Step::Upkeep => {
                let row = self.mover.standing_row();
                let due = (0..self.row(row).len()).filter(|&at| self.row(row)[at].due);
                moves.extend(due.map(|at| Verb::Use.slot(row, at)));
            }
            Step::PayAlly(place) => {
                if let Some(ally) = self.row(Ally).get(place as usize) {
                    if face(ally.card).upkeep_cost <= self.own().influence {
                        moves.push(Verb::Pay.on(On::Slot(Ally, place)));
                    }
                    moves.push(Verb::Dismiss.on(On::Slot(Ally, place)));
                }
            }
            Step::FamiliarActs(_) => {
                let (row, her) = (self.row(Familiar), self.own());
                moves.extend((0..row.len()).map(|at| Verb::Use.slot(Familiar, at)));
                for (at, it) in row.iter().map(|it| face(it.card)).enumerate() {
                    if it.empower_influence <= her.influence
                        && it.empower_cards as usize <= her.hand.len()
                    {
                        moves.push(Verb::Empower.slot(Familiar, at));
                    }
                }
            }
            Step::UseSkill { at, again: true } if self.on(Favors, at as usize) < 2 => {}
            Step::OfferInvestigation(_) | Step::UseSkill { .. } => moves.push(Verb::Use.plain()),
            Step::Convert { at, .. } if self.on(Secrets, at as usize) >= 3 => {
                moves.push(Verb::Convert.plain())
            }
            Step::RaidChoice(at) => {
                for (token, verb) in [(Favors, Verb::Favor), (Secrets, Verb::Secrets)] {
                    moves.extend((self.on(token, at as usize) > 0).then(|| verb.plain()));
                }
            }
            Step::PutTokens(it) => {
                let taken =
                    if it.spread == Place::BareVillagers { self.holding(it.token, 1) } else { 0 };
                offer(Verb::Put, it.villagers & self.living & !taken);
                for (place, brew) in self.row(Brew).iter().enumerate() {
                    if it.on_brews && brew.secrets < face(brew.card).charge {
                        moves.push(Verb::Put.slot(Brew, place));
                    }
                }
                if !moves.is_empty() && self.supply(it.token) == 0 {
                    moves.clear();
                    self.list_reclaims(it.token, it.owner, moves);
                }
            }
            Step::PlaceOnEach { token, owner, .. } if self.supply(token) == 0 => {
                self.list_reclaims(token, owner, moves)
            }
            Step::TakeTokens { token, from, .. } => {
                offer(Verb::Take, from & self.holding(token, 1))
            }
            Step::PickUp(token, _, place, cause) => {
                let from = if place == Place::ThisVillager { cause.here() } else { EVERYONE };
                let held = each(from & self.holding(token, 1));
                moves.extend(
                    held.filter(|&it| self.reach(it, place) != 0).map(|it| Verb::Take.at(it)),
                );
            }
            Step::SetDown(_, villagers) => offer(Verb::Put, villagers),
            Step::Pick(effect, _) => self.list_picks(effect, moves),
            Step::Browse(effect, _, left) => {
                let verb = if matches!(effect, Peek(_)) { Verb::Seize } else { Verb::Keep };
                if left > 0 {
                    distinct(verb, &self.shown(step), moves);
                }
                moves.push(Verb::Done.plain());
            }
            Step::Keep(_) => distinct(Verb::Keep, &self.looking, moves),
            Step::PlayCards(_, surcharge) if self.verbs[Verb::Play as usize] < 30 => {
                self.list_plays(surcharge as i32, moves)
            }
            Step::Replace(card, change) => {
                let (row, purse) = (face(card).kind, self.own().influence);
                let paid =
                    |&at: &usize| row != Enchantment || price(card, change as i32, at) <= purse;
                moves.extend((0..SLOTS).filter(paid).map(|at| Verb::Replace.slot(row, at)));
            }
            Step::Attach(_) => {
                let free = self.living & !self.investigated();
                offer(Verb::Attach, if free == 0 { self.living } else { free });
            }
            _ => {}
        }
    }

    fn list_reclaims(&self, token: Token, owner: Seat, moves: &mut Moves) {
        if owner == self.mover && owner == token.owner() {
            moves.extend(each(self.holding(token, 1)).map(|it| Verb::Take.at(it)));
            for (place, brew) in self.row(Brew).iter().enumerate() {
                if token == Secrets && brew.secrets > 0 {
                    moves.push(Verb::Take.slot(Brew, place));
                }
            }
        }
    }

    pub fn investigated(&self) -> Villagers {
        those(|it| self.investigations[it].is_some())
    }

    /// Where a token that is picked up here may be set down.
    fn reach(&self, origin: usize, place: Place) -> Villagers {
        let near = if place == Place::OneColour { of_colour(origin / 3) } else { EVERYONE };
        near & self.living & !(1 << origin)
    }

    /// For a step that is skipped, or that has nothing to ask.
    fn pass_over(&mut self, step: Step, skipped: bool) {
        match step {
            Step::Perform(effect, cause) => self.begin(effect, cause),
            Step::Upkeep => {
                self.row_mut(self.mover.standing_row()).iter_mut().for_each(|it| it.due = false)
            }
            Step::GatherEvidence(at) => {
                self.change_evidence((self.on(Clues, at as usize) >= 3) as i32)
            }
            Step::DiscardUsed(card) => self.player(self.mover).discard.push(card),
            Step::PlaceOnEach { token, owner, villagers, count, left } => {
                let first = villagers.trailing_zeros();
                if left > 1 {
                    self.steps.push(Step::PlaceOnEach {
                        token,
                        owner,
                        villagers,
                        count,
                        left: left - 1,
                    });
                } else {
                    self.place_on_each(token, owner, villagers & !(1 << first), count);
                }
                if !skipped && self.supply(token) > 0 {
                    self.put(owner, token, On::Villager(first as u8));
                }
            }
            _ => {}
        }
    }

    pub fn place_on_each(&mut self, token: Token, owner: Seat, villagers: Villagers, count: u8) {
        let villagers = villagers & self.living;
        if villagers != 0 {
            self.steps.push(Step::PlaceOnEach { token, owner, villagers, count, left: count });
        }
    }

    fn again(&mut self, left: u8, step: Step) {
        if left > 1 {
            self.steps.push(step);
        }
    }

    fn answer(&mut self, step: Step, made: Move) {
        let (seat, at) = (self.mover, made.on.index());
        match step {
            Step::Action => self.act(made),
            Step::HandLimit => {
                self.discard(seat, at as Card);
                self.steps.push(step);
            }
            Step::DiscardAsCost(left) => {
                self.discard(seat, at as Card);
                self.again(left, Step::DiscardAsCost(left - 1));
            }
            Step::Upkeep => {
                self.row_mut(seat.standing_row())[at].due = false;
                self.steps.push(step);
                self.perform(face(self.row(seat.standing_row())[at].card).upkeep, Cause::of(seat));
            }
            Step::PayAlly(_) if made.verb == Verb::Dismiss => {
                self.discard_from_play(made.on);
                self.steps.push(step);
            }
            Step::PayAlly(place) => {
                self.change_influence(seat, -face(self.row(Ally)[at].card).upkeep_cost);
                self.steps.push(Step::PayAlly(place + 1));
            }
            Step::FamiliarActs(visited) => {
                let (it, cause) =
                    (face(self.row(Familiar)[at].card), Cause::of(seat).at(visited as usize));
                self.perform(if made.verb == Verb::Use { it.effect } else { it.empowered }, cause);
                if made.verb == Verb::Empower {
                    self.change_influence(seat, -it.empower_influence);
                    self.again(it.empower_cards + 1, Step::DiscardAsCost(it.empower_cards));
                }
            }
            Step::OfferInvestigation(at) => self.investigate(at as usize),
            Step::Convert { at, left } => {
                self.change(seat, Secrets, at as usize, -3);
                self.again(left, Step::Convert { at, left: left - 1 });
                self.place_on_each(Favors, seat, 1 << at, 1);
            }
            Step::UseSkill { at, again } => {
                if seat == Witch && !again {
                    self.steps.push(Step::UseSkill { at, again: true });
                }
                self.perform(self.setup.hosts[at as usize].skill, Cause::of(seat).at(at as usize));
            }
            Step::RaidChoice(at) => {
                let (token, most) =
                    if made.verb == Verb::Favor { (Favors, 1) } else { (Secrets, 30) };
                self.change(seat, token, at as usize, -most);
                self.trigger(Occasion::Raid, at as usize);
            }
            Step::PutTokens(it) if made.verb == Verb::Take => {
                self.take(it.token, made.on);
                self.steps.push(Step::PutTokens(Placing { reclaimed: true, ..it }));
            }
            Step::PutTokens(it) => {
                let served = if it.spread == Place::OnePerColour { of_colour(at / 3) } else { 0 };
                let rest = Placing {
                    left: it.left - 1,
                    villagers: it.villagers & !served,
                    reclaimed: false,
                    ..it
                };
                self.again(it.left, Step::PutTokens(rest));
                self.put(it.owner, it.token, made.on);
            }
            Step::PlaceOnEach { token, .. } => {
                self.take(token, made.on);
                self.pass_over(step, false);
            }
            Step::TakeTokens { token, left, from, cost } => {
                self.take(token, made.on);
                self.again(left, Step::TakeTokens { token, left: left - 1, from, cost });
            }
            Step::PickUp(token, left, place, cause) => {
                self.take(token, made.on);
                self.again(left, Step::PickUp(token, left - 1, place, cause));
                self.steps.push(Step::SetDown(token, self.reach(at, place)));
            }
            Step::SetDown(token, _) => self.change(seat, token, at, 1),
            Step::Pick(effect, cause) => self.pick(effect, cause, made),
            Step::Browse(effect, cause, left) => self.browse(effect, cause, left, made.on),
            Step::Keep(left) => {
                self.looking.take(at as Card);
                self.add_to_hand(seat, &[at as Card]);
                self.again(left, Step::Keep(left - 1));
                if left == 1 {
                    self.players[seat as usize].discard.extend(self.looking.iter().copied());
                    self.looking.clear();
                }
            }
            Step::PlayCards(left, surcharge) => {
                self.again(left, Step::PlayCards(left - 1, surcharge));
                self.play(at as Card, surcharge as i32);
            }
            Step::Replace(card, change) => {
                let new = InPlay { card, ..Default::default() };
                let old = std::mem::replace(&mut self.row_mut(face(card).kind)[at], new);
                self.player(seat).discard.push(old.card);
                if face(card).kind == Enchantment {
                    self.change_influence(seat, -price(card, change as i32, at));
                }
            }
            Step::Attach(card) => {
                self.discard_from_play(made.on);
                self.investigations[at] = Some(card);
            }
            Step::Perform(..) | Step::GatherEvidence(_) | Step::DiscardUsed(_) => unreachable!(),
        }
    }
}

/// `slot` counts only for an enchantment.
pub fn price(card: Card, change: i32, slot: usize) -> i32 {
    let surcharge = if face(card).kind == Enchantment { slot as i32 } else { 0 };
    (face(card).cost + change + surcharge).max(0)
}

impl Step {
    fn is_optional(self) -> bool {
        use Step::*;
        !matches!(
            self,
            Action
                | HandLimit
                | PayAlly(_)
                | RaidChoice(_)
                | TakeTokens { cost: true, .. }
                | SetDown(..)
                | Pick(Choose(_), _)
                | Browse(..)
                | Keep(_)
                | DiscardAsCost(_)
                | Replace(..)
                | Attach(_)
        )
    }

    fn allows_brews(self) -> bool {
        use Step::*;
        match self {
            PutTokens(it) => it.of_a_visit && !it.reclaimed,
            _ => matches!(
                self,
                Action | HandLimit | Upkeep | FamiliarActs(_) | Convert { .. } | UseSkill { .. }
            ),
        }
    }
}
