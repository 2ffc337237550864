from playwright.sync_api import expect


def test_the_reference_lists_every_operation_and_can_call_one(new_page, server, visitor):
    paths = visitor().get("/openapi.json")["paths"]
    page, addresses = new_page(viewport={"width": 360, "height": 700}), []
    page.on("request", lambda request: addresses.append(request.url))
    policy = page.goto("/api/v1/docs").headers["content-security-policy"]
    expect(page.locator(".opblock")).to_have_count(sum(map(len, paths.values())))
    assert page.evaluate("document.documentElement.scrollWidth") == 360

    # This route checks the CSRF token.
    page.locator(".opblock-post [data-path='/api/v1/session']").click()
    for name in ("Try it out", "Execute"):
        page.get_by_role("button", name=name).click()
    expect(page.locator(".live-responses-table tbody .response-col_status")).to_have_text("200")
    assert all(address.startswith(server.url) for address in addresses)
    assert "unsafe" not in policy
