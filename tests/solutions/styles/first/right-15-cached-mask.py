from functools import lru_cache
from typing import List


def solution(info: List[int], edges: List[List[int]]) -> int:
    @lru_cache(maxsize=None)
    def dp(m: int, gap: int) -> int:
        """앞으로 더 모을 수 있는 양의 수"""
        r = 0
        for a, b in edges:
            if m & (1 << a) and not m & (1 << b):
                if not info[b]:
                    r = max(r, 1 + dp(m + (1 << b), gap + 1))
                elif gap >= 2:
                    r = max(r, dp(m + (1 << b), gap - 1))
        return r

    return dp(1, 1) + 1
