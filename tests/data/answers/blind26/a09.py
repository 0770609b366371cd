def can_schedule(exams, clashes, days):
    def fits(paper, sitting):
        for p in sitting:
            if (p, paper) in clashes or (paper, p) in clashes:
                return False
        return True

    def plan(paper, sittings):
        if paper == exams:
            return True
        usable = [i for i in range(len(sittings)) if fits(paper, sittings[i])]
        if usable:
            for i in usable:
                changed = sittings[:i] + [sittings[i] + [paper]] + sittings[i + 1:]
                if plan(paper + 1, changed):
                    return True
        elif len(sittings) < days:
            return plan(paper + 1, sittings + [[paper]])
        return False

    return plan(0, [])
