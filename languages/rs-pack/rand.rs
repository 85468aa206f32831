//! The part of rand 0.4's interface that tests and answers use. In later versions `gen_range` takes
//! other arguments, and edition 2024 reserves `gen`. The seed is fixed, so that verdicts repeat.

use std::sync::atomic::{AtomicU64, Ordering};

static STATE: AtomicU64 = AtomicU64::new(0);

#[derive(Clone, Debug)]
pub struct ThreadRng;

pub fn thread_rng() -> ThreadRng {
    ThreadRng
}

pub fn random<T: Rand>() -> T {
    ThreadRng.gen()
}

pub trait Rng {
    fn next_u64(&mut self) -> u64;

    fn gen<T: Rand>(&mut self) -> T {
        T::from_bits(self.next_u64())
    }

    fn gen_range<T: SampleRange>(&mut self, low: T, high: T) -> T {
        assert!(low < high, "gen_range was called with low >= high");
        T::between(low, high, self.next_u64())
    }

    fn choose<'a, T>(&mut self, values: &'a [T]) -> Option<&'a T> {
        values.get(self.gen_range(0, values.len().max(1)))
    }

    fn shuffle<T>(&mut self, values: &mut [T]) {
        for last in (1..values.len()).rev() {
            values.swap(last, self.gen_range(0, last + 1));
        }
    }
}

impl Rng for ThreadRng {
    /// SplitMix64.
    fn next_u64(&mut self) -> u64 {
        const STEP: u64 = 0x9e3779b97f4a7c15;
        let mut bits = STATE.fetch_add(STEP, Ordering::Relaxed).wrapping_add(STEP);
        bits = (bits ^ bits >> 30).wrapping_mul(0xbf58476d1ce4e5b9);
        bits = (bits ^ bits >> 27).wrapping_mul(0x94d049bb133111eb);
        bits ^ bits >> 31
    }
}

pub trait Rand {
    fn from_bits(bits: u64) -> Self;
}

pub trait SampleRange: PartialOrd {
    fn between(low: Self, high: Self, bits: u64) -> Self;
}

impl Rand for bool {
    fn from_bits(bits: u64) -> bool {
        bits & 1 == 1
    }
}

macro_rules! integers {
    ($($type:ty)*) => {$(
        impl Rand for $type {
            fn from_bits(bits: u64) -> Self {
                bits as Self
            }
        }
        impl SampleRange for $type {
            fn between(low: Self, high: Self, bits: u64) -> Self {
                (low as i128 + bits as i128 % (high as i128 - low as i128)) as Self
            }
        }
    )*};
}
integers!(i8 i16 i32 i64 isize u8 u16 u32 u64 usize);

macro_rules! floats {
    ($($type:ty)*) => {$(
        impl Rand for $type {
            fn from_bits(bits: u64) -> Self {
                (bits >> (64 - Self::MANTISSA_DIGITS)) as Self / (1u64 << Self::MANTISSA_DIGITS) as Self
            }
        }
        impl SampleRange for $type {
            fn between(low: Self, high: Self, bits: u64) -> Self {
                low + (high - low) * <Self as Rand>::from_bits(bits)
            }
        }
    )*};
}
floats!(f32 f64);
