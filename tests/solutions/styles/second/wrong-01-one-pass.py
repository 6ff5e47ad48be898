def solution(info, edges):
    lc, rc = {}, {}
    for p, c in edges:
        if p in lc:
            rc[p] = c
        else:
            lc[p] = c
    rec = []

    def down(k, cnt):
        cnt = cnt[:]
        cnt[info[k]] += 1
        if cnt[0] > cnt[1]:
            rec.append(cnt[0])
            if k in lc:
                down(lc[k], cnt)
            if k in rc:
                down(rc[k], cnt)

    down(0, [0, 0])
    return max(rec)
