//! Turns one list of options into fields, flags, keys of `gridfig.toml`, methods and a recipe.

/// Each option is its flag's help, its field, its flag, whether baselines record it, and perhaps a
/// method that sets it.
macro_rules! options {
    ($(
        $(#[doc = $help:literal])*
        $(#[serde($($serde:tt)*)])?
        $name:ident: $type:ty, flag($($flag:tt)*), recorded = $recorded:tt
        $(, $(#[doc = $doc:literal])* fn $method:ident($($argument:ident: $input:ty),*) => $value:expr)*;
    )*) => {
        /// What to draw, and how. Each method sets the command-line flag of the same name.
        ///
        /// Values are checked when a [`Figure`](crate::Figure) or [`Figures`](crate::Figures) is
        /// made. Rows and columns count from 1, unless [`zero_based`](Self::zero_based) is set.
        #[derive(Clone, Debug, Default, serde::Deserialize)]
        #[cfg_attr(feature = "settings", derive(clap::Args), command(about = None, long_about = None))]
        #[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
        pub struct Options {$(
            $(#[doc = $help])*
            $(#[serde($($serde)*)])?
            #[cfg_attr(feature = "settings", arg($($flag)*))]
            pub(crate) $name: $type,
        )*}

        impl Options {
            $($(
                $(#[doc = $doc])*
                #[must_use]
                pub fn $method(self, $($argument: $input),*) -> Self {
                    Self { $name: $value, ..self }
                }
            )*)*

            /// Each option's name, as its flag and its key spell it.
            pub(crate) fn keys() -> Vec<String> {
                vec![$(stringify!($name).replace('_', "-")),*]
            }

            /// The options that bear on pixels and are set.
            pub(crate) fn recipe(&self) -> Recipe {
                let mut recipe = Recipe::default();
                $(options!(@record $recorded recipe, stringify!($name), self.$name);)*
                recipe
            }
        }
    };
    (@record true $recipe:ident, $name:expr, $value:expr) => {
        $recipe.set(&$name.replace('_', "-"), &$value)
    };
    (@record false $recipe:ident, $name:expr, $value:expr) => {};
}

pub(super) use options;
