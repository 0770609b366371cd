def is_connected(graph):
    qidian = next(iter(graph))
    jianguo, zhan = {qidian}, [qidian]
    while zhan:
        dangqian = zhan.pop()
        for linju in graph[dangqian]:
            if linju not in jianguo:
                jianguo.add(linju)
                zhan.append(linju)
        return len(jianguo) == len(graph)
