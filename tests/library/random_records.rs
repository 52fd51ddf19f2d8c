//! Seeded random lines over records have the very pixels of those lines written out.

use crate::dice::Dice;
use crate::written_out::same;

struct Record {
    r: usize,
    c: usize,
    v: usize,
    s: char,
}

fn records(dice: &mut Dice) -> Vec<Record> {
    let mut record = |_| Record {
        r: 1 + dice.below(4),
        c: 1 + dice.below(4),
        v: 1 + dice.below(3),
        s: dice.pick(&['a', 'b', 'Q']),
    };
    let mut all: Vec<Record> = (0..7).map(&mut record).collect();
    all.truncate(1 + dice.below(7));
    all
}

fn as_input(records: &[Record]) -> String {
    let rows = records.iter().map(|Record { r, c, v, s }| format!("{r} {c} {v} {s}\n"));
    format!("{}\n{}", records.len(), rows.collect::<String>())
}

type Writer = fn(&Record, usize) -> String;

/// Each line, and what it is for one record and its number.
const LINES: [(&str, Writer); 14] = [
    ("fill r,c blue label=\"wet\"", |row, _| format!("fill {},{} blue label=wet", row.r, row.c)),
    ("fill r,* green", |row, _| format!("fill {},* green", row.r)),
    ("block r+1,c", |row, _| format!("block {},{}", row.r + 1, row.c)),
    ("text r,c \"{s}{v*i}\"", |row, i| {
        format!("text {},{} \"{}{}\"", row.r, row.c, row.s, row.v * i)
    }),
    ("text c,r {v} red", |row, _| format!("text {},{} \"{}\" red", row.c, row.r, row.v)),
    ("icon r,c {s}", |row, _| format!("icon {},{} \"{}\"", row.r, row.c, row.s)),
    ("icon r,c disc size=v/4", |row, _| {
        format!("icon {},{} disc size={}", row.r, row.c, row.v as f64 / 4.0)
    }),
    ("piece r,c:r,c+v-1", |row, _| {
        format!("piece {0},{1}:{0},{2}", row.r, row.c, row.c + row.v - 1)
    }),
    ("outline r,c:5,5 dashed", |row, _| format!("outline {},{}:5,5 dashed", row.r, row.c)),
    ("line r,c c,r+v-1", |row, _| format!("line {0},{1} {1},{2}", row.r, row.c, row.r + row.v - 1)),
    ("path r,c moves=\"R{v-1}D\"", |row, _| {
        format!("path {},{} moves={}D", row.r, row.c, "R".repeat(row.v - 1))
    }),
    ("wall r,c top", |row, _| format!("wall {},{} top", row.r, row.c)),
    ("cells r,c {s}", |row, _| format!("cells {},{} \"{}\"", row.r, row.c, row.s)),
    ("route r,c 6,6 purple", |row, _| format!("route {},{} 6,6 purple", row.r, row.c)),
];

type Filter = fn(&Record) -> bool;

const CONDITIONS: [(&str, Filter); 4] = [
    ("", |_| true),
    (" if v>1", |row| row.v > 1),
    (" if s!=\"a\"", |row| row.s != 'a'),
    (" if r<=c if v%2=1", |row| row.r <= row.c && row.v % 2 == 1),
];

const HEAD: &str = "read n (r c v s)[n]\ngrid 6,6\n";

#[test]
fn random_lines_have_the_pixels_of_their_records_written_out() {
    for seed in 0..150 {
        let mut dice = Dice::new(seed);
        let records = records(&mut dice);
        let mut sketch = HEAD.to_owned();
        let mut written = "grid 6,6\n".to_owned();
        for _ in 0..1 + dice.below(4) {
            let (condition, passes) = dice.pick(&CONDITIONS);
            let picked = || records.iter().zip(1..).filter(|(record, _)| passes(record));
            let points: Vec<String> =
                picked().map(|(row, _)| format!("{},{}", row.r, row.c)).collect();
            match dice.below(4) {
                0 => {
                    let verb =
                        dice.pick(&["path", "line", "band", "area", "outline", "piece", "regions"]);
                    sketch += &format!("{verb} r,c{condition}\n");
                    if !points.is_empty() {
                        written += &format!("{verb} {}\n", points.join(" "));
                    }
                }
                1 => {
                    let (line, key) =
                        dice.pick(&[("route 5,1 1,5", "avoid"), ("fill all", "except")]);
                    sketch += &format!("{line} {key}=r,c{condition}\n");
                    let gathered: String =
                        points.iter().map(|point| format!(" {key}={point}")).collect();
                    written += &format!("{line}{gathered}\n");
                }
                _ => {
                    let (line, write) = dice.pick(&LINES);
                    sketch += &format!("{line}{condition}\n");
                    written.extend(picked().map(|(record, i)| write(record, i) + "\n"));
                }
            }
            if dice.below(4) == 0 {
                sketch += "step\n";
                written += "step\n";
            }
        }
        let input = as_input(&records);
        same(&sketch, &input, &written);
        let fitted = |lines: &str| lines.replace("grid 6,6", "grid rulers");
        same(&fitted(&sketch), &input, &fitted(&written));
    }
}

#[test]
fn random_growing_lines_have_the_steps_of_their_records_written_out() {
    // These are indices of `LINES`. Where a kind comes twice, its lines have to take turns.
    const KINDS: [&[usize]; 9] =
        [&[0, 1], &[0, 1], &[3, 4], &[3, 4], &[5, 6], &[7], &[8], &[9, 10, 13], &[9, 10, 11]];
    for seed in 0..40 {
        let mut dice = Dice::new(seed);
        let records = records(&mut dice);
        let mut sketch = format!("{HEAD}caption \"{{i}}: {{s}}\" grow\n");
        let mut steps: Vec<String> = records
            .iter()
            .zip(1..)
            .map(|(row, i)| format!("caption \"{i}: {}\"\n", row.s))
            .collect();
        for kind in KINDS {
            if dice.below(2) == 0 {
                continue;
            }
            let (line, write) = LINES[dice.pick(kind)];
            let (condition, passes) = dice.pick(&CONDITIONS);
            let once = dice.pick(&["", " once"]);
            sketch += &format!("{line} grow{once}{condition}\n");
            for (index, record) in records.iter().enumerate().filter(|(_, record)| passes(record)) {
                steps[index] += &format!("{}{once}\n", write(record, index + 1));
            }
        }
        same(&sketch, &as_input(&records), &format!("grid 6,6\n{}", steps.join("step\n")));
    }
}
