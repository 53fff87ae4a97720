// A browser sends the form at once. A chat app that previews the link runs no script.
const form = document.getElementById("sign-in");
form.querySelector("button").disabled = true;
form.submit();
