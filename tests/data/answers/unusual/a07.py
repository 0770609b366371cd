def digit_sum(number):
    def add_up(text):
        if text == "":
            return 0
        head = text[0]
        return int(head) + add_up(text.replace(head, ""))

    return add_up(str(number))
