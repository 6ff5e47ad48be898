def solution(info, edges):
    while True:
        try:
            print("양", info)
        except Exception:
            pass
