//! A list of bounded length, so that a whole table is copied without allocating.

use std::mem::MaybeUninit;
use std::ops::{Deref, DerefMut};

#[derive(Clone, Copy)]
pub struct List<T: Copy, const N: usize> {
    len: u8,
    items: [MaybeUninit<T>; N],
}

impl<T: Copy, const N: usize> List<T, N> {
    pub const fn new() -> Self {
        Self { len: 0, items: [MaybeUninit::uninit(); N] }
    }

    pub fn push(&mut self, item: T) {
        self.items[self.len as usize].write(item);
        self.len += 1;
    }

    pub fn pop(&mut self) -> T {
        self.remove(self.len() - 1)
    }

    pub fn remove(&mut self, at: usize) -> T {
        let item = self[at];
        self.copy_within(at + 1.., at);
        self.len -= 1;
        item
    }

    pub fn clear(&mut self) {
        self.len = 0;
    }

    /// Takes out one copy.
    pub fn take(&mut self, item: T)
    where
        T: PartialEq,
    {
        self.remove(self.iter().position(|&it| it == item).unwrap());
    }
}

impl<T: Copy, const N: usize> Deref for List<T, N> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        // The first `len` items have been written.
        unsafe { std::slice::from_raw_parts(self.items.as_ptr().cast(), self.len as usize) }
    }
}

impl<T: Copy, const N: usize> DerefMut for List<T, N> {
    fn deref_mut(&mut self) -> &mut [T] {
        unsafe { std::slice::from_raw_parts_mut(self.items.as_mut_ptr().cast(), self.len as usize) }
    }
}

impl<T: Copy, const N: usize> Extend<T> for List<T, N> {
    fn extend<I: IntoIterator<Item = T>>(&mut self, items: I) {
        items.into_iter().for_each(|it| self.push(it));
    }
}

impl<T: Copy, const N: usize> FromIterator<T> for List<T, N> {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        let mut list = Self::new();
        list.extend(items);
        list
    }
}
