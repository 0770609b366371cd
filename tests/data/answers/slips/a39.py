def reverse_head(path, pivot):
    def backwards(items):
        if items == []:
            return []
        return backwards(items[1:]) + [items[0]]

    cut = path.index(pivot)
    return backwards(path[:cut])
