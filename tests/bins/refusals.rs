//! Input that a problem's statement rules out, and each bin's own limits.

use crate::support::bins;

#[test]
fn each_gets_one_line_and_keeps_the_earlier_answers() {
    let tree = "the edges do not form a tree";
    let range = "the least take must be from 1 to the largest";
    for (bin, input, earlier, reason) in [
        ("cses1729", "5 2 1 0", "", "a move must take at least 1"),
        ("abc297_g", "1 3 2 5", "", range),
        ("luogu_p2490", "10 3 2", "", "the number of pieces must be even"),
        ("luogu_p2490", "10 12 2", "", "from 2 to 10,"),
        ("luogu_p2490", "100001 2 2", "", "from 2 to 100000,"),
        ("luogu_p2490", "10 4 0", "", "from 1 to"),
        ("hdu2486", "2 3 1 3 0", "Case 1: 1\n", "k must be at least 1"),
        ("hdu2486", "1 1000000000000 1000000000", "", "over 10000000"),
        ("hdu5973", "1 2 3 -5", "0\n", "expected a number of up to 10000 digits"),
        ("luogu_p2599", "2 1 1 2 1 0", "1\n", "from 1 to"),
        ("luogu_p2599", "1 20001", "", "from 1 to 20000,"),
        ("cf812e", "3 1 1 1 3 2", "", tree),
        ("cf812e", "3 1 1 1 1 4", "", "from 1 to 3,"),
        ("cf812e", "4 1 1 1 1 1 1 3", "", "must have one parity"),
        ("cf812e", "0", "", "each vertex needs"),
        ("hdu3951", "2 3 1 3 0", "Case 1: first\n", "a move must take at least 1"),
        ("abc278_g", "5 3 2", "", range),
        ("abc278_g", "50001 2 2", "", "ends at 50000 cards"),
        ("abc278_g", "6 1 2 4 1", "First\n3 2\n", "that move is not legal"),
        ("abc278_g", "6 1 2 0 1", "First\n3 2\n", "that move is not legal"),
        ("abc278_g", "6 1 2 x 1", "First\n3 2\n", "expected a value of type i64"),
        ("abc278_g", "6 1 2", "First\n3 2\n", "the input ends"),
        ("cses2207", "2 7 10000001", "second\n", "ends at heap 10000000"),
        ("poj2311", "2 2 1 5", "LOSE\n", "from 2 to 200,"),
        ("abc206_f", "1 1 5 5", "", "from 6 to"),
        ("abc206_f", "1 1001", "", "from 0 to 1000,"),
        ("luogu_p3185", "1 501", "", "from 0 to 500,"),
        ("loj10243", "2 2 1 1 2 2 1 1", "", "play can return"),
        ("loj10243", "2 1 1 1 2 3", "", "from 1 to 2,"),
        ("luogu_p6560", "2 1 2 1 2 1 2 1 0", "1\n", "from 1 to 2,"),
        ("abc261_h", "2 1 3", "", "from 1 to 2,"),
        ("abc261_h", "2 1 1 1 2 -1", "", "from 0 to"),
        ("luogu_p4617", "2 1 1 3", "", "from 1 to 2,"),
        ("agc017_d", "3 1 2 2 1", "", tree),
        ("agc017_d", "0", "", "from 1 to"),
        ("poj3710", "1 2 1 1 2 1 2 1 1 3", "Sally\n", "from 1 to 2,"),
        ("spoj1477", "1 3 1 0 0 2 3 3 2", "", tree),
        ("spoj1477", "1 2 1 2 1 2", "", "from 0 to 1,"),
        ("hdu3537", "0 1 4294967296", "Yes\n", "from 0 to 4294967295,"),
        ("luogu_p2594", "2 1 1 T 2 2 HH T", "-_-\n", "as long as the grid is wide"),
        ("luogu_p2594", "1 1 2 Hx", "", "all H and T"),
        ("hdu3404", "1 1 0 1", "", "from 1 to 4294967295,"),
        ("cses1097", "2 1 1.5", "", "expected a value of type i64"),
        ("cses1097", "2 1", "", "the input ends"),
        ("abc229_h", "2 W. B", "", "as long as the board is high"),
        ("abc229_h", "1 w", "", "all W, B and ."),
        ("abc229_h", "13", "", "from 0 to 12,"),
        ("abc201_d", "2 2 ++ +", "", "as long as the grid is wide"),
        ("abc201_d", "2 2 ++", "", "the input ends"),
        ("abc201_d", "2001 1", "", "from 1 to 2000,"),
        ("abc212_h", "2 1 65536", "", "from 0 to 65535,"),
        ("luogu_p4301", "2 1 0", "", "from 1 to"),
        ("poj2931", "1 Case 1", "", "expected the word Test"),
        ("poj2931", "1 Test 1 1 0 0 R", "", "W or B"),
    ] {
        let (status, stdout, stderr) = bins::run(bin, input);
        let one_line = stderr.starts_with("error: line 1: ") && stderr.lines().count() == 1;
        assert!(
            (status, &*stdout) == (1, earlier) && one_line && stderr.contains(reason),
            "{bin} on {input}: {stdout}{stderr}"
        );
    }
}
