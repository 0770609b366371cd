def can_schedule(papers, pairs, limit):
    def fits(paper, pile):
        for earlier in pile:
            if (earlier, paper) in pairs or (paper, earlier) in pairs:
                return False
        return True

    def plan(paper, piles):
        if paper == papers:
            return True
        for i in range(len(piles)):
            if fits(paper, piles[i]):
                changed = piles[:i] + [piles[i] + [paper]] + piles[i + 1:]
                if plan(paper + 1, changed):
                    return True
        return len(piles) < limit and plan(paper + 1, piles + [[paper]])

    return plan(0, [])
