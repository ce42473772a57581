//! `turnwise gen`

use anyhow::{Context, Result};
use turnwise_core::{Profile, Random};

use crate::table::{Align, Table};
use crate::{Status, lookup, output};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// A puzzle's id, title or alias
    puzzle: String,
    /// The kind of input [default: the puzzle's first]
    #[arg(long, value_name = "P")]
    profile: Option<String>,
    /// The same version and seed give the same input
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// How large an input may be, from 0 to 100 [default: chosen by the seed]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(..=100))]
    scale: Option<u32>,
    /// List the puzzle's profiles instead
    #[arg(long, conflicts_with_all = ["profile", "seed", "scale"])]
    profiles: bool,
}

pub(crate) fn run(args: &Args) -> Result<Status> {
    let puzzle = lookup::puzzle(&args.puzzle)?;
    let profiles = puzzle.profiles();
    let first =
        profiles.first().with_context(|| format!("{} has no generator", puzzle.info().id))?;
    if args.profiles {
        let mut table = Table::new([("profile", Align::Left), ("inputs", Align::Left)]);
        profiles
            .iter()
            .for_each(|profile| table.row([profile.name(), profile.about()].map(str::to_owned)));
        output::print(&table.render())?;
        return Ok(Status::Fine);
    }
    let profile = match &args.profile {
        Some(name) => lookup::named("profile", name, &profiles, Profile::name)?,
        None => first,
    };
    let any_scale = || Random::new(!args.seed, 0).range(0..=Random::FULL_SCALE as usize) as u32;
    let mut random = Random::new(args.seed, args.scale.unwrap_or_else(any_scale));
    output::print(profile.generate(&mut random).text())?;
    Ok(Status::Fine)
}
