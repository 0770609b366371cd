def any_path(links):
    def lengthen(chain, todo):
        if not todo:
            return chain
        for v in todo:
            if chain == [] or v in links[chain[-1]]:
                whole = lengthen(chain + [v], [w for w in todo if w != v])
                if whole is not None:
                    return whole
        return None

    return lengthen([], list(links))
