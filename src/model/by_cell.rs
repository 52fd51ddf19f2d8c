//! A value for each cell of a window, with each distinct value stored once.

use super::cell::Cell;
use super::cell_list::CellList;
use super::window::Window;

/// At most one value on each cell of a window.
#[derive(Clone)]
pub(crate) struct ByCell<T> {
    pub window: Window,
    /// One for each cell in reading order; 0 stands for nothing.
    pub keys: Vec<u32>,
    /// Indexed by key. A key that no cell has needs no value.
    pub values: Vec<Option<T>>,
}

impl<T> ByCell<T> {
    /// Makes a value for each key that occurs.
    pub fn new(window: Window, keys: Vec<u32>, mut make: impl FnMut(u32) -> T) -> Self {
        let highest = keys.iter().copied().max().unwrap_or(0);
        let mut is_used = vec![false; highest as usize + 1];
        for &key in &keys {
            is_used[key as usize] = key > 0;
        }
        let values = (0..=highest).map(|key| is_used[key as usize].then(|| make(key))).collect();
        Self { window, keys, values }
    }

    pub fn empty(window: Window) -> Self {
        Self { window, keys: vec![0; window.cell_count()], values: vec![None] }
    }

    /// Returns the key of a new value.
    pub fn add(&mut self, value: T) -> u32 {
        self.values.push(Some(value));
        self.values.len() as u32 - 1
    }

    /// Does nothing for a cell outside the window.
    pub fn set(&mut self, cell: Cell, key: u32) {
        if self.window.contains(cell) {
            self.keys[self.window.index(cell)] = key;
        }
    }

    pub fn set_all(&mut self, cells: &CellList, key: u32) {
        for cell in cells.iter() {
            self.set(cell, key);
        }
    }

    pub fn get(&self, cell: Cell) -> Option<&T> {
        if !self.window.contains(cell) {
            return None;
        }
        self.values[self.keys[self.window.index(cell)] as usize].as_ref()
    }

    pub fn is_empty(&self) -> bool {
        self.values.iter().all(Option::is_none)
    }

    /// A copy of the cells with other values. `None` leaves a key's cells empty.
    pub fn map<U>(&self, mut map: impl FnMut(&T) -> Option<U>) -> ByCell<U> {
        let values: Vec<Option<U>> = self.values.iter().map(|value| map(value.as_ref()?)).collect();
        ByCell { window: self.window, keys: self.keys.clone(), values }
    }

    /// The same cells with other values. `None` leaves a key's cells empty.
    pub fn convert<U>(self, mut convert: impl FnMut(T) -> Option<U>) -> ByCell<U> {
        let values = self.values.into_iter().map(|value| convert(value?)).collect();
        ByCell { window: self.window, keys: self.keys, values }
    }
}
