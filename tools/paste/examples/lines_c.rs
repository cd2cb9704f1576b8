fn main() {
    for line in std::io::stdin().lines() {
        let sum = line
            .unwrap()
            .split_whitespace()
            .fold(0, |sum, word| sum ^ word.parse::<u64>().unwrap());
        println!("{sum}");
    }
}
