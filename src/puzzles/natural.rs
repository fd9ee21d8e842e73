//! Whole numbers of any size, with only the arithmetic that counting needs.
//!
//! A number is a slice of limbs (digits in base one billion), lowest first. The decimal base makes
//! printing simple, and plain slices let a table keep a million numbers in one array.

use crate::puzzles::Count;

const BASE: u64 = 1_000_000_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Natural(Vec<u32>);

/// Adds `term` times `factor` to `sum`, which must have room for it.
pub fn add_multiple(sum: &mut [u32], term: &[u32], factor: u32) {
    let mut carry = 0;
    for (place, limb) in sum.iter_mut().enumerate() {
        match term.get(place) {
            Some(&part) => carry += u64::from(part) * u64::from(factor),
            None if carry == 0 => return,
            None => {}
        }
        carry += u64::from(*limb);
        (*limb, carry) = ((carry % BASE) as u32, carry / BASE);
    }
    debug_assert_eq!(carry, 0);
}

/// The limbs without the number's leading zeros.
pub fn significant(limbs: &[u32]) -> &[u32] {
    &limbs[..limbs.iter().rposition(|&limb| limb != 0).map_or(0, |last| last + 1)]
}

impl Natural {
    pub fn of(limbs: &[u32]) -> Self {
        Self(significant(limbs).to_vec())
    }

    pub fn product(factors: impl Iterator<Item = u32>) -> Self {
        let (mut product, mut batch) = (Self::of(&[1]), 1u32);
        for factor in factors {
            batch = batch.checked_mul(factor).unwrap_or_else(|| {
                product = product.times(&[batch]);
                factor
            });
        }
        product.times(&[batch])
    }

    pub fn limbs(&self) -> &[u32] {
        &self.0
    }

    /// Multiplies by the number with the limbs `other`, which may exceed the base.
    pub fn times(&self, other: &[u32]) -> Self {
        let mut product = vec![0; self.0.len() + other.len() + 1];
        for (place, &limb) in other.iter().enumerate() {
            add_multiple(&mut product[place..], &self.0, limb);
        }
        Self::of(&product)
    }

    pub fn plus(mut self, other: &Self) -> Self {
        self.0.resize(self.0.len().max(other.0.len()) + 1, 0);
        add_multiple(&mut self.0, &other.0, 1);
        Self::of(&self.0)
    }

    /// Subtracts `other`, which must be no larger.
    pub fn minus(mut self, other: &Self) -> Self {
        let mut borrow = 0;
        for (place, limb) in self.0.iter_mut().enumerate() {
            let taken = other.0.get(place).unwrap_or(&0) + borrow;
            borrow = u32::from(*limb < taken);
            *limb = *limb + borrow * BASE as u32 - taken;
        }
        Self::of(&self.0)
    }
}

impl From<Natural> for Count {
    fn from(Natural(mut limbs): Natural) -> Self {
        let mut digits = limbs.pop().unwrap_or(0).to_string();
        digits.extend(limbs.iter().rev().map(|limb| format!("{limb:09}")));
        Self::Digits(digits)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::seeded;

    proptest! {
        #![proptest_config(seeded(500))]

        #[test]
        fn agrees_with_128_bits(a: [u32; 2], b: [u32; 2], shift in 0..32) {
            let b = b.map(|factor| factor >> shift);
            let [x, y] = [a, b].map(|it| u128::from(it[0]) * u128::from(it[1]));
            let [a, b] = [a, b].map(|it| Natural::product(it.into_iter()));
            let text = |number: Natural| Count::from(number).to_string();
            prop_assert_eq!(text(a.times(b.limbs())), (x * y).to_string());
            prop_assert_eq!(text(a.clone().plus(&b)), (x + y).to_string());
            let difference = if x < y { b.minus(&a) } else { a.minus(&b) };
            prop_assert_eq!(text(difference), x.abs_diff(y).to_string());
        }
    }
}
