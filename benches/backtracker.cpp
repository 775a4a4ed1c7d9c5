// The benchmark's rival for Su-domino-ku: a tuned backtracker on bit masks, which always goes on at
// the cell that has the fewest ways to be covered. It reads the contest's input, and trusts it.
#include <array>
#include <cstdio>
#include <cstdlib>
#include <vector>

namespace {

// Digits count from 0, and cells row by row.
struct Domino {
  int u, at_u, v, at_v;
};

struct Puzzle {
  std::vector<Domino> dominoes;
  std::array<int, 9> singles;
};

struct Search {
  std::array<signed char, 81> grid{};
  // The digits that each house has, and those that each digit has yet to be paired with.
  int row[9] = {}, column[9] = {}, box[9] = {}, partners[9] = {};
  bool broken = false;

  explicit Search(const Puzzle& puzzle) {
    grid.fill(-1);
    for (int d = 0; d < 9; d++) partners[d] = 511 ^ 1 << d;
    for (int d = 0; d < 9; d++) {
      if (fits(puzzle.singles[d], d)) flip(puzzle.singles[d], d);
      else broken = true;
    }
    for (const Domino& t : puzzle.dominoes) {
      if (fits(t.at_u, t.u) && fits(t.at_v, t.v) && partners[t.u] >> t.v & 1) flip(t);
      else broken = true;
    }
  }

  static int box_of(int c) { return c / 27 * 3 + c % 9 / 3; }
  int open(int c) const { return 511 & ~(row[c / 9] | column[c % 9] | box[box_of(c)]); }
  bool fits(int c, int d) const { return grid[c] < 0 && open(c) >> d & 1; }

  // Places a digit, or takes it back.
  void flip(int c, int d) {
    row[c / 9] ^= 1 << d, column[c % 9] ^= 1 << d, box[box_of(c)] ^= 1 << d;
    grid[c] = static_cast<signed char>(grid[c] < 0 ? d : -1);
  }

  void flip(const Domino& t) {
    flip(t.at_u, t.u), flip(t.at_v, t.v);
    partners[t.u] ^= 1 << t.v, partners[t.v] ^= 1 << t.u;
  }

  template <class Visit> void empty_neighbours(int c, Visit visit) const {
    if (c % 9 < 8 && grid[c + 1] < 0) visit(c + 1);
    if (c < 72 && grid[c + 9] < 0) visit(c + 9);
    if (c % 9 && grid[c - 1] < 0) visit(c - 1);
    if (c >= 9 && grid[c - 9] < 0) visit(c - 9);
  }

  bool run() {
    int digits[81], best = -1, fewest = 1 << 30;
    for (int c = 0; c < 81; c++) digits[c] = grid[c] < 0 ? open(c) : 0;
    for (int c = 0; c < 81 && fewest > 1; c++) {
      if (grid[c] >= 0) continue;
      int ways = 0;
      empty_neighbours(c, [&](int other) {
        for (int m = digits[c]; m; m &= m - 1)
          ways += __builtin_popcount(digits[other] & partners[__builtin_ctz(m)]);
      });
      if (ways < fewest) fewest = ways, best = c;
    }
    if (best < 0) return true;
    Domino moves[288];
    int count = 0;
    empty_neighbours(best, [&](int other) {
      for (int m = digits[best]; m; m &= m - 1) {
        int u = __builtin_ctz(m);
        for (int k = digits[other] & partners[u]; k; k &= k - 1)
          moves[count++] = {u, best, __builtin_ctz(k), other};
      }
    });
    for (int i = 0; i < count; i++) {
      flip(moves[i]);
      if (run()) return true;
      flip(moves[i]);
    }
    return false;
  }
};

int cell(const char* name) { return (name[0] - 'A') * 9 + name[1] - '1'; }

bool read(Puzzle& puzzle) {
  int count = 0;
  char a[8], b[8];
  if (std::scanf("%d", &count) != 1 || count == 0) return false;
  puzzle.dominoes.resize(count);
  for (Domino& t : puzzle.dominoes) {
    if (std::scanf("%d %7s %d %7s", &t.u, a, &t.v, b) != 4) std::exit(2);
    t = {t.u - 1, cell(a), t.v - 1, cell(b)};
  }
  for (int& c : puzzle.singles) {
    if (std::scanf("%7s", a) != 1) std::exit(2);
    c = cell(a);
  }
  return true;
}

}  // namespace

int main() {
  Puzzle puzzle;
  for (int number = 1; read(puzzle); number++) {
    Search search(puzzle);
    std::printf("Puzzle %d\n", number);
    if (search.broken || !search.run()) {
      std::puts("No solution");
      continue;
    }
    for (int c = 0; c < 81; c++) {
      std::putchar('1' + search.grid[c]);
      if (c % 9 == 8) std::putchar('\n');
    }
  }
}
